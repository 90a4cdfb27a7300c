/** Red, green, blue and alpha, row by row, not premultiplied. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** A photograph's pixels, with what is known of its file. */
export interface Photograph extends Pixels {
  readonly name?: string;
  /** The file's size and digest. */
  readonly source?: string;
  /** Its size as people see it, where these pixels are a reduced copy. */
  readonly original?: { readonly width: number; readonly height: number };
}

export function brightness(red: number, green: number, blue: number): number {
  return (77 * red + 150 * green + 29 * blue) >> 8;
}

/** From 0 to 255, for the pixel at `data[at]` laid on white. */
export function darknessAt(data: Pixels['data'], at: number): number {
  return ((255 - brightness(data[at], data[at + 1], data[at + 2])) * data[at + 3]) / 255;
}
