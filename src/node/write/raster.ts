import type { SKRSContext2D } from '@napi-rs/canvas';
import { paint } from '../../render/paint.js';
import { isOpaque, type Page, type Scene, type Shape, shapesOf } from '../../render/scene.js';
import { canvas, registerFonts } from '../natives.js';

export function pixelSize({ width, height }: Page): [number, number] {
  return [Math.max(1, Math.round(width)), Math.max(1, Math.round(height))];
}

export function brushFor(width: number, height: number, shapes: readonly Shape[]): SKRSContext2D {
  if (shapes.some((shape) => shape.kind === 'text')) registerFonts();
  return canvas().createCanvas(width, height).getContext('2d');
}

/** Rows of 8-bit pixels, each after one spare byte, as a PNG wants them. */
export interface Band {
  readonly bytes: Buffer;
  readonly rows: number;
}

const BAND_PIXELS = 1_500_000;
/** Canvases fail silently when too large, so a very wide band is drawn in tiles. */
const TILE_WIDTH = 16_384;

/**
 * Draws a scene in bands, so that memory does not grow with its height. Opaque scenes give RGB, others RGBA.
 * Two buffers take turns: a band is valid until the one after next is asked for.
 */
export function* bandsOf(scene: Scene): Generator<Band> {
  const [width, height] = pixelSize(scene);
  const shapes = shapesOf(scene);
  const channels = isOpaque(scene) ? 3 : 4;
  const stride = 1 + channels * width;
  const tileWidth = Math.min(width, TILE_WIDTH);
  const bandHeight = Math.min(height, TILE_WIDTH, Math.max(16, Math.floor(BAND_PIXELS / width)));
  const brush = brushFor(tileWidth, bandHeight, shapes);
  const buffers: Buffer[] = [];
  for (let y = 0, turn = 0; y < height; y += bandHeight, turn ^= 1) {
    const rows = Math.min(bandHeight, height - y);
    buffers[turn] ??= Buffer.alloc(stride * bandHeight + 1);
    const bytes = buffers[turn];
    for (let x = 0; x < width; x += tileWidth) {
      brush.reset();
      brush.clearRect(0, 0, tileWidth, bandHeight);
      // Rounding the page up must not leave a pale edge.
      if (channels === 3) {
        brush.fillStyle = shapes[0].color;
        brush.fillRect(0, 0, tileWidth, bandHeight);
      }
      brush.translate(-x, -y);
      paint(brush, channels === 3 ? shapes.slice(1) : shapes, { x, y, width: tileWidth, height: rows });
      const source = brush.canvas.data();
      const copy = channels === 3 ? copyOpaque : copyTranslucent;
      const [from, to] = [new DataView(source.buffer, source.byteOffset), new DataView(bytes.buffer, bytes.byteOffset)];
      for (let row = 0; row < rows; row++)
        copy(from, 4 * row * tileWidth, to, row * stride + 1 + channels * x, Math.min(tileWidth, width - x));
    }
    for (let row = 0; row < rows; row++) bytes[row * stride] = 0;
    yield { bytes: bytes.subarray(0, rows * stride), rows };
  }
}

/** Each write carries one byte too many, which the next overwrites. */
function copyOpaque(source: DataView, from: number, target: DataView, to: number, pixels: number): void {
  for (let i = 0; i < pixels; i++) target.setInt32(to + 3 * i, source.getInt32(from + 4 * i, true), true);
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
