import { availableParallelism } from 'node:os';
import { basename, extname } from 'node:path';
import type { Worker } from 'node:worker_threads';
import type { Artwork } from '../model/artwork.js';
import { checked, type Given } from '../model/options/option.js';
import { CORES } from '../model/options/search.js';
import type { Photograph } from '../model/pixels.js';
import { PHOTO_SIDE, type PortraitOptions, planPortrait, sideToRead } from '../render/portrait.js';
import { type PortraitPlan, portraitSteps } from '../solve/portrait/portrait.js';
import type { Crew, Shift } from '../solve/portrait/tiles.js';
import { type RunOptions, run } from '../support/steps.js';
import { quoted } from '../support/words.js';
import { packaged } from './assets.js';
import { breakable } from './breaks.js';
import { fingerprint, isFile, readInput } from './files.js';
import type { FileGuard } from './guard.js';
import { decodeImage } from './read/decode.js';
import { type LookOptions, readLook } from './read/look.js';
import { usingSample } from './read/masks.js';
import { type Order, startWorker } from './threads.js';

export type PortraitFileOptions = Omit<PortraitOptions, 'style'> & Pick<LookOptions, 'style'> & Given<typeof CORES>;

/** The cells that keep one more thread busy for longer than it takes to start. */
const CELLS_PER_THREAD = 3000;

/** Threads that draw on the same sheets in shared memory. */
class Threads implements Crew {
  private readonly workers: Worker[];
  private failure?: Error;

  constructor(count: number) {
    this.workers = Array.from({ length: count }, () =>
      startWorker().on('error', (error) => {
        this.failure = error;
      }),
    );
  }

  readonly allocate = (bytes: number): SharedArrayBuffer => new SharedArrayBuffer(bytes);

  help(shift: Shift): void {
    for (const worker of this.workers) worker.postMessage({ shift } satisfies Order);
  }

  check(): void {
    if (this.failure) throw this.failure;
  }

  dismiss(): void {
    for (const worker of this.workers) void worker.terminate();
  }
}

function samplePhoto(name: string): string | undefined {
  const path = packaged(`photos/${name.replace(/\.jpg$/, '')}.jpg`);
  return /^[a-z]+(\.jpg)?$/.test(name) && !isFile(name) && isFile(path) ? path : undefined;
}

export async function photographIn(bytes: Buffer, path: string, side: number): Promise<Photograph> {
  const pixels = await decodeImage(bytes, quoted(path), { atMost: side, vectorSide: side });
  return { ...pixels, name: basename(path, extname(path)), source: fingerprint(bytes) };
}

/** Plans a portrait from a file, or from a sample by its bare name. `style` may name a file. */
export async function planPortraitOf(
  photo: string | Photograph,
  given: PortraitFileOptions,
  guard?: FileGuard,
): Promise<PortraitPlan> {
  const options = { ...given, ...(await readLook(given, undefined, guard)) } as PortraitOptions;
  if (typeof photo !== 'string') return planPortrait(photo, options);
  const sample = samplePhoto(photo);
  const bytes = readInput(sample ?? photo);
  let pixels = await photographIn(bytes, photo, PHOTO_SIDE);
  const side = sideToRead(pixels, options);
  if (side) pixels = await photographIn(bytes, photo, side);
  const plan = breakable(Infinity, () => planPortrait(pixels, options));
  return sample ? { ...plan, messages: [usingSample(sample), ...plan.messages] } : plan;
}

/** Draws a planned portrait on all cores. Their number changes nothing but the time. */
export async function drawPortrait(
  plan: PortraitPlan,
  options: RunOptions & Given<typeof CORES> = {},
): Promise<Artwork> {
  const { jobs = availableParallelism() } = checked(CORES, options);
  const crew = new Threads(Math.min(jobs, Math.ceil((plan.board.cells * plan.wanted.length) / CELLS_PER_THREAD)) - 1);
  try {
    return await run(portraitSteps(plan, crew), options);
  } finally {
    crew.dismiss();
  }
}

/** Draws a photograph, from its file or its pixels, as one closed line of even width, or one for each pen. */
export async function solvePortrait(
  photo: string | Photograph,
  options: PortraitFileOptions & RunOptions = {},
): Promise<Artwork> {
  return drawPortrait(await planPortraitOf(photo, options), options);
}
