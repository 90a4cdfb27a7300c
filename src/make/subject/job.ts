import type { ModelInput } from '../../mask/subject/models.js';
import type { Job } from '../../solve/jobs.js';
import { type Host, partOf } from '../host.js';

/** Runs one model on one picture. The runtime is large, and loads on first use. */
export const MODEL_JOB: Job<ModelInput, Float32Array[], { host: Host }> = {
  name: 'model',
  async run(input, { host }) {
    const asset = partOf(host, 'asset');
    return (await import('../../mask/subject/runtime.js')).runModel(input, asset);
  },
};
