import { ARTWORK_JOB, type JobContext, TOUR_JOB } from '../../make/jobs.js';
import { MODEL_JOB } from '../../make/subject/job.js';
import type { Job } from '../../solve/jobs.js';
import { ISLAND_JOB } from '../../solve/longest.js';
import { PATTERN_JOB } from '../../solve/pattern/layer.js';
import { TILE_JOB } from '../../solve/portrait/tiles.js';
import { PATCH_JOB } from '../../solve/threads/patches.js';
import { UNCROSSED_JOB } from '../../solve/uncrossed/island.js';
import { type Outcome, outcomeOf } from '../../support/errors.js';
import { nodeHost } from '../host.js';
import { PRINT_JOB } from '../library/print.js';
import type { JobMessage } from './pool.js';

const JOBS: readonly Job<never, unknown, JobContext>[] = [
  ISLAND_JOB,
  PATCH_JOB,
  PATTERN_JOB,
  UNCROSSED_JOB,
  TILE_JOB,
  TOUR_JOB,
  ARTWORK_JOB,
  PRINT_JOB,
  MODEL_JOB,
];

export function runJob({ name, input, timeLimit, port }: JobMessage): Promise<Outcome<unknown>> {
  const stopper = new AbortController();
  port.once('message', () => stopper.abort());
  const [job] = JOBS.filter((each) => each.name === name);
  return outcomeOf(() => job.run(input as never, { host: nodeHost(), signal: stopper.signal, timeLimit }));
}
