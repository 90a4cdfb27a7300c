import { toBase64 } from '../../support/bytes.js';
import { darknessAt, type Pixels } from '../pixels.js';

interface Sourced {
  /** Identifies the file that it was read from, so that no picture replaces it. */
  readonly source?: string;
}

/** A small grey copy of a photograph. The store keeps it, so that another pattern can sample it anew. */
export interface GreyPhoto extends Sourced {
  readonly width: number;
  readonly height: number;
  /** Each pixel's brightness on white, a byte each, in Base64. */
  readonly tones: string;
}

/** The samples of a photograph that set one line's widths. Each is a byte from 0 to `range`, in Base64. */
export interface LineSamples extends Sourced {
  /** The tour whose moves were sampled. */
  readonly hash: string;
  readonly range: number;
  /** One for each cell of the board, row by row. It is 0 where there is no nail. */
  readonly nails: string;
  /** Five between the ends of each move, in winding order. */
  readonly moves: string;
}

export type Photo = GreyPhoto | LineSamples;

export function photoOf({ width, height, data }: Pixels, source?: string): GreyPhoto {
  const tones = new Uint8Array(width * height).map((_, id) => 255 - darknessAt(data, 4 * id));
  return { width, height, tones: toBase64(tones), source };
}

const isCount = (value: number): boolean => Number.isInteger(value) && value > 0;
const isBase64 = (text: unknown): boolean =>
  typeof text === 'string' && text.length % 4 === 0 && !/[^A-Za-z0-9+/]/.test(text.replace(/={1,2}$/, ''));

export function isPhoto(value: unknown): value is Photo {
  const { width, height, tones, hash, range, nails, moves, source = '' } = value as GreyPhoto & LineSamples;
  if (typeof source !== 'string') return false;
  if (tones === undefined) return typeof hash === 'string' && isCount(range) && [nails, moves].every(isBase64);
  return [width, height].every(isCount) && isBase64(tones) && tones.length === 4 * Math.ceil((width * height) / 3);
}
