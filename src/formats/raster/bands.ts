import { paint } from '../../render/paint.js';
import { isOpaque, type Page, type Scene, type Shape, shapesOf } from '../../render/scene.js';
import { breakable } from '../../support/breakable.js';
import type { Encoders } from '../format.js';

export function pixelSize({ width, height }: Page): [number, number] {
  return [Math.max(1, Math.round(width)), Math.max(1, Math.round(height))];
}

export function hasText(shapes: readonly Shape[]): boolean {
  return shapes.some(({ kind }) => kind === 'text');
}

const BAND_PIXELS = 1_500_000;
/** A small picture is cut up too, so that one band is compressed while the next is drawn. */
const SMALL_BAND_PIXELS = 250_000;
/** Canvases fail silently when too large, so a very wide band is drawn in tiles. */
const TILE_WIDTH = 16_384;

/**
 * Draws a scene in bands, so that memory does not grow with its height. Opaque scenes give RGB, others RGBA.
 * Each row has one spare byte first, as a PNG wants it. Two buffers take turns: a band is valid until the one after next is asked for.
 */
export function* bandsOf(scene: Scene, encoders: Encoders): Generator<Uint8Array> {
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
    buffers[turn] ??= new Uint8Array(stride * bandHeight + 1);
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
      const source = pixels();
      const copy = channels === 3 ? copyOpaque : copyTranslucent;
      const [from, to] = [new DataView(source.buffer, source.byteOffset), new DataView(bytes.buffer, bytes.byteOffset)];
      for (let row = 0; row < rows; row++)
        copy(from, 4 * row * tileWidth, to, row * stride + 1 + channels * x, Math.min(tileWidth, width - x));
    }
    for (let row = 0; row < rows; row++) bytes[row * stride] = 0;
    yield bytes.subarray(0, rows * stride);
  }
}

/** Packs four pixels into three words at a time. Of the rest, each write carries a byte that the next overwrites. */
function copyOpaque(source: DataView, from: number, target: DataView, to: number, pixels: number): void {
  const end = from + 4 * pixels;
  for (; from + 16 <= end; from += 16, to += 12) {
    const second = source.getInt32(from + 4, true);
    const third = source.getInt32(from + 8, true);
    target.setInt32(to, (source.getInt32(from, true) & 0xffffff) | (second << 24), true);
    target.setInt32(to + 4, ((second >> 8) & 0xffff) | (third << 16), true);
    target.setInt32(to + 8, ((third >> 16) & 0xff) | (source.getInt32(from + 12, true) << 8), true);
  }
  for (; from < end; from += 4, to += 3) target.setInt32(to, source.getInt32(from, true), true);
}

/** The canvas holds colours multiplied by their alpha. */
function copyTranslucent(source: DataView, from: number, target: DataView, to: number, pixels: number): void {
  for (let i = 0; i < 4 * pixels; i += 4) {
    const alpha = source.getUint8(from + i + 3);
    target.setInt32(to + i, source.getInt32(from + i, true), true);
    if (alpha === 0 || alpha === 255) continue;
    for (let at = i; at < i + 3; at++)
      target.setUint8(to + at, Math.min(255, Math.round((255 * source.getUint8(from + at)) / alpha)));
  }
}
