import type { Grid } from '../../../mask/image/morphology.js';
import type { Pixels } from '../../../model/pixels.js';
import { badInput } from '../../../support/errors.js';

/** Many iPhones draw nothing on a canvas of more than 4096 × 4096 pixels. */
export const MOST_CANVAS_PIXELS = 16_000_000;

export function brushOn({ width, height }: Grid): OffscreenCanvasRenderingContext2D {
  const brush = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (brush) return brush;
  throw badInput(
    'over-limit',
    'This browser has no memory left for the picture. Close some tabs, or use a smaller size.',
  );
}

/** The size at which a picture has at most `side` pixels a side, and fits a canvas. */
export function reducedSize({ width, height }: Grid, side = Infinity): Grid {
  const scale = Math.min(1, side / Math.max(width, height), Math.sqrt(MOST_CANVAS_PIXELS / (width * height)));
  return { width: Math.max(1, Math.round(scale * width)), height: Math.max(1, Math.round(scale * height)) };
}

/** A canvas blends only the nearest pixels, so a picture is halved until it is near its size. */
export function pixelsDrawn(image: CanvasImageSource & Grid, size: Grid): Pixels {
  const half = reducedSize(image, Math.max(image.width, image.height) / 2);
  const next = half.width > size.width ? half : size;
  const brush = brushOn(next);
  brush.imageSmoothingQuality = 'high';
  brush.drawImage(image, 0, 0, next.width, next.height);
  return next === size
    ? { ...size, data: brush.getImageData(0, 0, size.width, size.height).data }
    : pixelsDrawn(brush.canvas, size);
}
