import type { InlayKind } from '../mask/lettering/lettering.js';
import type { MaskOptions, ReadMask } from '../mask/mask.js';
import type { Leaper } from '../model/leaper.js';
import type { Photograph } from '../model/pixels.js';
import type { WorkerPool } from '../solve/jobs.js';
import { badInput } from '../support/errors.js';
import type { InputFile } from '../support/input-file.js';
import type { Message } from '../support/messages.js';

export interface DecodeOptions {
  /** The longer side at which to draw an SVG, which has no pixels of its own. */
  readonly vectorSide?: number;
  /** Reduce a picture whose longer side is above this. */
  readonly atMost?: number;
}

export interface Decoded extends Photograph {
  readonly isVector?: boolean;
  /** Notices of parts that are missing from the picture. */
  readonly messages?: readonly Message[];
}

/** All that differs between Node and a browser. A host may lack any part, and a request that needs it is refused. */
export interface Host {
  /** Reads a user's file. Gives nothing where there is none of that name. */
  open?(path: string): Promise<InputFile | undefined>;
  /** Reads a file of the package, such as a sample or a font, by its path there. */
  asset?(path: string): Promise<Uint8Array>;
  /** Decodes a picture. Gives nothing for a file that may be text. */
  decode?(file: InputFile, options: DecodeOptions): Promise<Decoded | undefined>;
  /** Draws lettering on a grid. That takes a canvas, and two canvases may differ by a pixel. */
  drawLettering?(text: string, options: LetteringOptions): Promise<ReadMask>;
  /** A pool for so many jobs at once, by default one for each core, less the `busy` cores that the caller uses itself. */
  workers?(cores?: number, busy?: number): WorkerPool;
  /** For a front end that runs the pipeline on several workers: does slow work once for all of them. */
  share?<T>(key: readonly unknown[], make: () => Promise<T>): Promise<T>;
}

export interface LetteringOptions extends MaskOptions {
  /** `sans`, `serif`, `script`, or the path of a TTF, OTF or WOFF file. */
  readonly font?: string;
  /** Letters stand far enough apart that this piece cannot leap between them. */
  readonly piece?: string | Leaper;
  readonly inlay?: InlayKind;
}

/** A part of the host that a request cannot do without. */
export function partOf<Part extends keyof Host>(host: Host, part: Part): NonNullable<Host[Part]> {
  const found = host[part];
  if (found) return found;
  const template = 'This request needs a host with {part}(). Give one, or give a rectangle, a mask or pixels.';
  throw badInput('missing', template, { part });
}

/** Runs work with a pool of the host's workers, where it has any, and closes the pool afterwards. */
export async function withPool<T>(pool: WorkerPool | undefined, work: (pool?: WorkerPool) => Promise<T>): Promise<T> {
  try {
    return await work(pool);
  } finally {
    await pool?.close();
  }
}

const MOST_REMEMBERED = 6;
const remembered = new WeakMap<Host, Map<string, Promise<unknown>>>();

/** Keeps a host's last few results, so that trying sizes or moving a slider does not read a picture again. */
export function remember<T>(host: Host, key: readonly unknown[], make: () => Promise<T>): Promise<T> {
  const kept = remembered.get(host) ?? new Map<string, Promise<unknown>>();
  const name = JSON.stringify(key);
  const result = kept.get(name) ?? make();
  kept.delete(name);
  kept.set(name, result);
  if (kept.size > MOST_REMEMBERED) kept.delete([...kept.keys()][0]);
  remembered.set(host, kept);
  result.catch(() => kept.delete(name));
  return result as Promise<T>;
}
