import type { Drawing } from '../render/compose.js';
import type { Chunks } from '../support/chunks.js';
import { nativeOf, type WriteContext } from './format.js';
import { pixelSize } from './raster/bands.js';
import { framesOf } from './raster/frames.js';

const FRAMES_PER_SECOND = 30;

function* framesOnWhite(drawing: Drawing, { seconds = 0, encoders }: WriteContext): Generator<Uint8Array> {
  const ticks = Math.round(FRAMES_PER_SECOND * seconds);
  let tick = 0;
  for (const { pixels, until } of framesOf(drawing, ticks, ticks, encoders)) {
    const frame = pixels.slice();
    for (let at = 3; at < frame.length; at += 4) {
      const white = 255 - frame[at];
      for (let i = at - 3; i < at && white > 0; i++) frame[i] += white;
    }
    for (; tick < until; tick++) yield frame;
  }
}

export function mp4Parts(drawing: Drawing, context: WriteContext): Chunks {
  return nativeOf(context.encoders).encodeVideo(
    framesOnWhite(drawing, context),
    pixelSize(drawing.layout),
    FRAMES_PER_SECOND,
  );
}
