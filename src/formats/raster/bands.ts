import BYTES_KERNEL from '#kernels/bytes';
import { paint } from '../../render/paint.js';
import { isOpaque, type Page, type Raster, type Scene, type Shape, shapesOf } from '../../render/scene.js';
import { breakable } from '../../support/breakable.js';
import { Kernel } from '../../support/kernel.js';
import type { Encoders } from '../format.js';

export function pixelSize({ width, height }: Page): [number, number] {
  return [Math.max(1, Math.round(width)), Math.max(1, Math.round(height))];
}

export function hasText(shapes: readonly Shape[]): boolean {
  return shapes.some(({ kind }) => kind === 'text');
}

const ROWS_OF_A_PHOTOGRAPH = 128;
const BAND_PIXELS = 1_500_000;
/** A small picture is cut up too, so that one band is compressed while the next is drawn. */
const SMALL_BAND_PIXELS = 250_000;
/** Canvases fail silently when too large, so a very wide band is drawn in tiles. */
const TILE_WIDTH = 16_384;

/** A photograph's rows for a PNG. Each byte is stored as its difference from the pixel before, which packs far better. */
function* rowsOf({ width, height, rgb }: Raster): Generator<Uint8Array> {
  const stride = 3 * width;
  for (let top = 0; top < height; top += ROWS_OF_A_PHOTOGRAPH) {
    const band = new Uint8Array((stride + 1) * Math.min(ROWS_OF_A_PHOTOGRAPH, height - top));
    for (let from = top * stride, to = 0; to < band.length; ) {
      band[to++] = 1;
      for (let at = 0; at < stride; at++, from++) band[to++] = rgb[from] - (at < 3 ? 0 : rgb[from - 3]);
    }
    yield band;
  }
}

/**
 * Draws a scene in bands, so that memory does not grow with its height. Opaque scenes give RGB, others RGBA.
 * Each row has one spare byte first, as a PNG wants it. Two buffers take turns: a band is valid until the one after next is asked for.
 */
export function* bandsOf(scene: Scene, encoders: Encoders): Generator<Uint8Array> {
  if (scene.photograph) return yield* rowsOf(scene.photograph.raster);
  const [width, height] = pixelSize(scene);
  const shapes = shapesOf(scene);
  const channels = isOpaque(scene) ? 3 : 4;
  const stride = 1 + channels * width;
  const tileWidth = Math.min(width, TILE_WIDTH);
  const bandPixels = width * height > 2 * BAND_PIXELS ? BAND_PIXELS : SMALL_BAND_PIXELS;
  const bandHeight = Math.min(height, TILE_WIDTH, Math.max(16, Math.floor(bandPixels / width)));
  const { brush, pixels } = encoders.canvas(tileWidth, bandHeight, hasText(shapes));
  const buffers: Uint8Array[] = [];
  const coordinates = shapes.reduce((sum, shape) => sum + (shape.kind === 'text' ? 2 : shape.points.length), 0);
  for (let y = 0, turn = 0; y < height; y += bandHeight, turn ^= 1) {
    const rows = Math.min(bandHeight, height - y);
    buffers[turn] ??= new Uint8Array(stride * bandHeight);
    const bytes = buffers[turn];
    for (let x = 0; x < width; x += tileWidth) {
      brush.clearRect(0, 0, tileWidth, bandHeight);
      // Rounding the page up must not leave a pale edge.
      if (channels === 3) {
        brush.fillStyle = shapes[0].color;
        brush.fillRect(0, 0, tileWidth, bandHeight);
      }
      brush.save();
      brush.translate(-x, -y);
      const view = { x, y, width: tileWidth, height: rows };
      breakable(coordinates, () => paint(brush, channels === 3 ? shapes.slice(1) : shapes, view));
      brush.restore();
      (channels === 3 ? withoutAlpha : unmultiplied)(pixels(), (source) => {
        const length = channels * Math.min(tileWidth, width - x);
        for (let row = 0, from = 0; row < rows; row++, from += channels * tileWidth)
          bytes.set(source.subarray(from, from + length), row * stride + 1 + channels * x);
      });
    }
    for (let row = 0; row < rows; row++) bytes[row * stride] = 0;
    yield bytes.subarray(0, rows * stride);
  }
}

type Rgba = Uint8Array | Uint8ClampedArray;

/** Lends the pixels as three bytes each. */
function withoutAlpha(rgba: Rgba, use: (rgb: Uint8Array) => void): void {
  const bytes = new Uint8Array(rgba.buffer, rgba.byteOffset, rgba.length);
  const kernel = new Kernel(BYTES_KERNEL, { bytes });
  kernel.call.dropAlpha(bytes.length / 4);
  use(kernel.own.bytes);
  kernel.release();
}

/** The canvas holds colours multiplied by their alpha. */
function unmultiplied(rgba: Rgba, use: (rgba: Uint8Array) => void): void {
  const plain = new Uint8Array(rgba);
  for (let first = 0; first < plain.length; first += 4) {
    const alpha = plain[first + 3];
    if (alpha === 0 || alpha === 255) continue;
    for (let at = first; at < first + 3; at++) plain[at] = Math.min(255, Math.round((255 * plain[at]) / alpha));
  }
  use(plain);
}
