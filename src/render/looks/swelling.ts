import type { Photo } from '../../model/look/photo.js';
import { shorterWay, type Wrapping } from '../../model/wrap.js';
import { fromBase64 } from '../../support/bytes.js';
import { isDark } from '../../support/color.js';
import type { Shape } from '../scene.js';
import type { DrawingContext, Renderer, Run } from '../strings/polylines.js';

const SAMPLES = 6;
const CAP = [0.25, 0.5, 0.75].map((share) => [Math.cos(share * Math.PI), Math.sin(share * Math.PI)]);
/** In cells. At the widest, the string covers nearly all of the paper. */
const THINNEST = 0.018;
const WIDEST = 0.56;

/** The photograph's brightness from 0 to 1 at a point of the page. It covers the shape, and uses the whole range. */
function toneReader(
  { width, height, tones: packed }: Photo,
  { art }: DrawingContext['layout'],
  wrap?: Wrapping,
): (x: number, y: number) => number {
  const tones = fromBase64(packed);
  const sorted = tones.toSorted();
  const [low, high] = [0.01, 0.99].map((share) => sorted[Math.floor(share * sorted.length)]);
  const [darkest, range] = high - low < 32 ? [0, 255] : [low, high - low];
  const scale = Math.min(width / art.width, height / art.height);
  const within = (value: number, size: number): number => Math.min(size - 1, Math.max(0, Math.floor(value + size / 2)));
  return (x, y) => {
    const [across, down] = [x - art.x - art.width / 2, y - art.y - art.height / 2];
    const row = within((wrap === 'both' ? shorterWay(down, art.height) : down) * scale, height);
    const id = row * width + within((wrap ? shorterWay(across, art.width) : across) * scale, width);
    return Math.min(1, Math.max(0, (tones[id] - darkest) / range));
  };
}

/** A line that swells where the photograph is unlike the background, so that the tour draws it. */
export function swelling({ tour, layout, style }: DrawingContext, photo: Photo): Renderer {
  const toneAt = toneReader(photo, layout, tour.board.wrap);
  const onDark = isDark(style.background);
  const radiusAt = (x: number, y: number): number => {
    const ink = onDark ? toneAt(x, y) : 1 - toneAt(x, y);
    // Wide lines overlap, so width must grow faster than the darkness wanted.
    return (layout.cell * (THINNEST + (WIDEST - THINNEST) * ink * (0.4 + 0.6 * ink))) / 2;
  };
  const windRun = ({ polyline: { points }, from, to, color }: Run): Shape => {
    const outline: number[] = [];
    const side = (start: number, end: number): void => {
      const [dx, dy] = [points[end] - points[start], points[end + 1] - points[start + 1]];
      const ux = dx / Math.hypot(dx, dy);
      const uy = dy / Math.hypot(dx, dy);
      for (let sample = 0; sample <= SAMPLES; sample++) {
        const [x, y] = [points[start] + (dx * sample) / SAMPLES, points[start + 1] + (dy * sample) / SAMPLES];
        const radius = radiusAt(x, y);
        outline.push(x + radius * uy, y - radius * ux);
        if (sample < SAMPLES) continue;
        for (const [cos, sin] of CAP)
          outline.push(x + radius * (cos * uy + sin * ux), y + radius * (sin * uy - cos * ux));
      }
    };
    for (let at = 2 * from; at < 2 * to; at += 2) {
      side(at, at + 2);
      side(at + 2, at);
    }
    return { kind: 'polygons', points: outline, corners: 2 * (SAMPLES + 1 + CAP.length), color };
  };
  return { wind: (runs) => runs.map(windRun) };
}
