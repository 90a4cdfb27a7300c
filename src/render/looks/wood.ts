import { alphaOf, type Color, mix, withAlpha } from '../../support/color.js';
import { type Coordinates, type Shape, shifted } from '../scene.js';
import type { DrawingContext, Renderer, Run } from '../strings/polylines.js';
import { grain } from './grain.js';
import { type Wrap, wrapsOf } from './wrapping.js';

/** Beyond this many moves, single twists and shadows are too small to see. */
const DETAILED_MOVES = 20_000;

/** The slanting grooves between a twisted thread's plies. */
function twists(points: Coordinates, width: number): number[] {
  const x = points[0];
  const y = points[1];
  const dx = points[2] - points[0];
  const dy = points[3] - points[1];
  const length = Math.hypot(dx, dy);
  const count = Math.min(40, Math.floor(length / (1.15 * width)));
  const [slantX, slantY] = [(0.36 * width * (1.3 * dx - dy)) / length, (0.36 * width * (1.3 * dy + dx)) / length];
  return Array.from({ length: Math.max(0, count - 1) }, (_, i) => {
    const [atX, atY] = [x + (dx * (i + 1)) / count, y + (dy * (i + 1)) / count];
    return [atX - slantX, atY - slantY, atX + slantX, atY + slantY];
  }).flat();
}

/** A board, nails and thread, lit from the top left. */
export function wood({ layout, style, polylines, nails }: DrawingContext): Renderer {
  const radius = layout.nailSize / 2;
  const wraps = new Map(
    polylines.map((polyline) => [polyline, wrapsOf(polyline, radius > 0 ? 0.92 * radius + 0.42 * polyline.width : 0)]),
  );
  const stride = Math.ceil(nails.length / 2 / DETAILED_MOVES) ** 2;
  const windRun = ({ polyline, from, to, color }: Run): Shape[] => {
    const { width } = polyline;
    const shade = mix(color, '#2a1608', 0.42);
    const shine = mix(color, '#ffffff', 0.35);
    const shapes: Shape[] = [];
    for (let move = from; move < to; move += stride) {
      const { span, bend } = (wraps.get(polyline) as (move: number) => Wrap)(move);
      const points =
        stride === 1 ? [...span, ...bend] : polyline.points.subarray(2 * move, 2 * Math.min(to, move + stride) + 2);
      const line = (offset: number, share: number, tint: Color): Shape => {
        return {
          kind: 'line',
          points: shifted(points, 0.8 * offset * width, offset * width),
          width: share * width,
          color: tint,
        };
      };
      shapes.push(
        line(1.1, 2.1, '#0000001c'),
        line(0.8, 1.15, '#00000040'),
        line(0, 1, shade),
        line(-0.08, 0.76, color),
        line(-0.17, 0.28, shine),
      );
      if (stride === 1 && width >= 2)
        shapes.push({
          kind: 'segments',
          points: twists(span, width),
          width: 0.15 * width,
          color: withAlpha(shade, 0.6),
        });
    }
    return shapes;
  };
  const disc = (offset: number, share: number, color: Color): Shape => {
    return {
      kind: 'dots',
      points: shifted(nails, 0.8 * offset * radius, offset * radius),
      radius: share * radius,
      color,
    };
  };
  const tinted = (share: number): Color => mix(style.nailColor, share < 0 ? '#1c1004' : '#fffdf2', Math.abs(share));
  const spokes = (from: number[], to: number[], share: number, color: Color): Shape => {
    const points = new Float64Array(2 * nails.length).map(
      (_, i) => nails[2 * (i >> 2) + (i & 1)] + radius * (i & 2 ? to : from)[i & 1],
    );
    return { kind: 'segments', points, width: share * radius, color };
  };
  // A head is flat: it has a thin bright edge, one even tone, and the streaks that turned metal throws.
  const sheen = (half: number, color: Color): Shape => {
    const corners = [0, Math.PI]
      .flatMap((side) => [
        [0, 0],
        ...[-1, 0, 1].map((step) => [Math.cos(0.9 + side + step * half), Math.sin(0.9 + side + step * half)]),
      ])
      .flat();
    const points = new Float64Array(8 * nails.length).map(
      (_, i) => nails[2 * (i >> 4) + (i & 1)] + 0.8 * radius * corners[i & 15],
    );
    return { kind: 'polygons', corners: 4, points, color };
  };
  return {
    ground: () => (alphaOf(style.background) === 1 && !layout.tiling ? grain(layout.bleed, style.background) : []),
    wind: (runs) => runs.flatMap(windRun),
    nails: () => [
      spokes([0.4, 0.5], [1.7, 2.1], 0.9, '#00000030'),
      disc(2.3, 0.95, '#00000026'),
      disc(0.22, 1.08, '#00000070'),
      disc(0, 1, tinted(-0.55)),
      disc(-0.07, 0.92, tinted(0.6)),
      disc(0, 0.85, tinted(-0.14)),
      ...(stride === 1 ? [sheen(0.62, tinted(0.08)), sheen(0.28, tinted(0.42))] : []),
    ],
  };
}
