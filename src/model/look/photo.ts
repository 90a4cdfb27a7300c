import { toBase64 } from '../../support/bytes.js';
import { darknessAt, type Pixels } from '../pixels.js';

/** As much of a photograph as a look needs, in a form that is saved with it. */
export interface Photo {
  readonly width: number;
  readonly height: number;
  /** Each pixel's brightness on white, a byte each, in Base64. */
  readonly tones: string;
  /** Identifies the file that it was read from, so that no picture replaces it. */
  readonly source?: string;
}

export function photoOf({ width, height, data }: Pixels, source?: string): Photo {
  const tones = new Uint8Array(width * height).map((_, id) => 255 - darknessAt(data, 4 * id));
  return { width, height, tones: toBase64(tones), source };
}

export function isPhoto(value: unknown): value is Photo {
  const { width, height, tones, source = '' } = value as Photo;
  const isSized = [width, height].every((side) => Number.isInteger(side) && side > 0);
  return (
    isSized &&
    typeof source === 'string' &&
    typeof tones === 'string' &&
    tones.length === 4 * Math.ceil((width * height) / 3) &&
    !/[^A-Za-z0-9+/]/.test(tones.replace(/={1,2}$/, ''))
  );
}
