// Runs the models with TensorFlow.js on WebAssembly, whose arithmetic is the same on every machine.
// The build bundles this file with its libraries, so that the package need not install them.

import { setWasmPaths } from '@tensorflow/tfjs-backend-wasm';
import { type GraphModel, loadGraphModelSync, registerOp } from '@tensorflow/tfjs-converter';
import { env, setBackend, tensor, tidy } from '@tensorflow/tfjs-core';
import { convolved } from './convolve.js';
import type { ModelInput } from './models.js';

type ReadAsset = (path: string) => Promise<Uint8Array>;

const FOLDER = 'dist/assets/models';

let started: Promise<unknown> | undefined;
const models = new Map<string, GraphModel<never>>();

// The model conversion gives this operator name to most of the outline model's convolutions.
registerOp('TiledConvolution', ({ inputs }) => {
  const [filter, bias, ...parts] = inputs.map((input) => input.dataSync() as Float32Array);
  const [, height, width] = inputs[2].shape;
  return tensor(convolved({ width, height }, parts, filter, bias), [1, height, width, bias.length]);
});

async function start(asset: ReadAsset): Promise<void> {
  const binary = await asset(`${FOLDER}/runtime.wasm`);
  env().set('PROD', true);
  env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
  // The runtime fetches its own binary, and this hands it over without a network.
  env().setPlatform('packaged', {
    fetch: async () => ({ ok: true, arrayBuffer: async () => binary }) as never,
    now: () => performance.now(),
    encode: (text) => new TextEncoder().encode(text),
    decode: (bytes) => new TextDecoder().decode(bytes),
    isTypedArray: (value): value is Float32Array => ArrayBuffer.isView(value),
  });
  setWasmPaths('/', true);
  if (!(await setBackend('wasm'))) throw new Error('WebAssembly with SIMD is not available');
}

async function modelNamed(name: string, asset: ReadAsset): Promise<GraphModel<never>> {
  const known = models.get(name);
  if (known) return known;
  const [graph, weights] = await Promise.all(['json', 'bin'].map((ending) => asset(`${FOLDER}/${name}.${ending}`)));
  const model = loadGraphModelSync([JSON.parse(new TextDecoder().decode(graph)), new Uint8Array(weights).buffer]);
  models.set(name, model as never);
  return model as never;
}

export async function runModel(
  { model: name, shape, values, outputs }: ModelInput,
  asset: ReadAsset,
): Promise<Float32Array[]> {
  started ??= start(asset);
  await started.catch((error) => {
    started = undefined;
    throw error;
  });
  const model = await modelNamed(name, asset);
  const answers: Float32Array[] = [];
  // The result is kept out of `tidy`'s return value, which `tidy` would search for tensors element by element.
  tidy(() => {
    for (const output of [model.execute(tensor(values, shape), outputs)].flat())
      answers.push(output.dataSync() as Float32Array);
  });
  return answers;
}
