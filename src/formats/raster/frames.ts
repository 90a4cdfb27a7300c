import type { Drawing } from '../../render/compose.js';
import { paint } from '../../render/paint.js';
import type { Shape } from '../../render/scene.js';
import { alphaOf } from '../../support/color.js';
import type { Encoders, Surface } from '../format.js';
import { hasText, pixelSize } from './bands.js';

/** The share of the time for which the finished piece is shown. */
const HOLD = 0.15;
/** Up to this many moves, a translucent string is drawn afresh for each frame, so that it is one coat throughout. */
const MOST_REDRAWN = 20_000;

export interface Frame {
  /** RGBA, with the colours multiplied by their alpha. It is valid until the next frame is asked for. */
  readonly pixels: Uint8Array;
  /** The tick at which it gives way to the next. */
  readonly until: number;
}

export function hasTranslucentString({ polylines }: Drawing): boolean {
  return polylines.some(
    (cord) => cord.multiply || alphaOf(cord.colorAt(0)) < 1 || alphaOf(cord.colorAt(cord.moves - 1)) < 1,
  );
}

/** The winding of a tour over some ticks, in at most so many frames. The last is the picture as it is printed. */
export function* framesOf(drawing: Drawing, ticks: number, mostFrames: number, encoders: Encoders): Generator<Frame> {
  const [width, height] = pixelSize(drawing.layout);
  const view = { x: 0, y: 0, width, height };
  const layerOf = (shapes: readonly Shape[]): Surface => {
    const surface = encoders.canvas(width, height, hasText(shapes));
    paint(surface.brush, shapes, view);
    return surface;
  };
  const { brush: wound, pixels: woundPixels } = layerOf(drawing.below.shapes);
  const top = Uint8Array.from(layerOf(drawing.above.flatMap((layer) => layer.shapes)).pixels());
  const covered = Int32Array.from({ length: width * height }, (_, id) => 4 * id).filter((at) => top[at + 3] > 0);
  const pixels = new Uint8Array(top.length);

  const steps = Math.max(1, Math.min(drawing.moves, Math.floor(mostFrames * (1 - HOLD))));
  const movesAt = (step: number): number => Math.max(0, Math.round((drawing.moves * step) / steps));
  const isRedrawn = hasTranslucentString(drawing) && drawing.moves <= MOST_REDRAWN;
  for (let step = 0; step <= steps; step++) {
    if (step === steps || isRedrawn) {
      wound.clearRect(0, 0, width, height);
      paint(wound, drawing.below.shapes, view);
      paint(wound, drawing.wind(0, movesAt(step)), view);
    } else paint(wound, drawing.wind(movesAt(step - 1), movesAt(step)), view);
    pixels.set(woundPixels());
    for (const at of covered) {
      const through = 1 - top[at + 3] / 255;
      for (let i = at; i < at + 4; i++) pixels[i] = Math.min(255, Math.round(top[i] + through * pixels[i]));
    }
    yield { pixels, until: step === steps ? ticks : Math.round((ticks * (1 - HOLD) * (step + 1)) / steps) };
  }
}
