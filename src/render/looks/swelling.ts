import type { Photo } from '../../model/look/photo.js';
import { isDark } from '../../support/color.js';
import type { Shape } from '../scene.js';
import type { DrawingContext, Renderer, Run } from '../strings/polylines.js';
import { SPANS, samplerOf } from './photo-samples.js';

const CAP = [0.25, 0.5, 0.75].map((share) => [Math.cos(share * Math.PI), Math.sin(share * Math.PI)]);
/** In cells. At the widest, the string covers nearly all of the paper. */
const THINNEST = 0.018;
const WIDEST = 0.56;

/** A line that swells where the photograph is unlike the background, so that the tour draws it. */
export function swelling(context: DrawingContext, photo: Photo): Renderer {
  const { layout, style, polylines } = context;
  const { range, levelAt } = samplerOf(photo, context);
  const indexOf = new Map(polylines.map((polyline, index) => [polyline, index]));
  const onDark = isDark(style.background);
  const radiusFor = (level: number): number => {
    const ink = onDark ? level / range : 1 - level / range;
    // Wide lines overlap, so width must grow faster than the darkness wanted.
    return (layout.cell * (THINNEST + (WIDEST - THINNEST) * ink * (0.4 + 0.6 * ink))) / 2;
  };
  const windRun = ({ polyline, from, to, color }: Run): Shape => {
    const { points } = polyline;
    const string = indexOf.get(polyline) as number;
    const outline: number[] = [];
    const side = (move: number, isBack: boolean): void => {
      const [start, end] = isBack ? [2 * move + 2, 2 * move] : [2 * move, 2 * move + 2];
      const [dx, dy] = [points[end] - points[start], points[end + 1] - points[start + 1]];
      const ux = dx / Math.hypot(dx, dy);
      const uy = dy / Math.hypot(dx, dy);
      for (let point = 0; point <= SPANS; point++) {
        const [x, y] = [points[start] + (dx * point) / SPANS, points[start + 1] + (dy * point) / SPANS];
        const radius = radiusFor(levelAt(string, move, isBack ? SPANS - point : point));
        outline.push(x + radius * uy, y - radius * ux);
        if (point < SPANS) continue;
        for (const [cos, sin] of CAP)
          outline.push(x + radius * (cos * uy + sin * ux), y + radius * (sin * uy - cos * ux));
      }
    };
    for (let move = from; move < to; move++) {
      side(move, false);
      side(move, true);
    }
    return { kind: 'polygons', points: outline, corners: 2 * (SPANS + 1 + CAP.length), color };
  };
  return { wind: (runs) => runs.map(windRun) };
}
