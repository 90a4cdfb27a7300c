import { shorterWay, type Wrapping } from '../../model/wrap.js';
import { type Color, mix } from '../../support/color.js';
import type { Rect } from '../scene.js';
import type { Coloring } from '../style.js';

const SHADES = 240;

function shadesOf(stops: readonly Color[]): Color[] {
  return Array.from({ length: SHADES }, (_, shade) => {
    const at = (shade / (SHADES - 1)) * (stops.length - 1);
    return mix(stops[Math.floor(at)], stops[Math.ceil(at)], at % 1);
  });
}

type Path = { readonly points: Float64Array; readonly moves: number; readonly closed: boolean };

/** Gives each move of some paths its colour. By place, the colours span just the moves that there are. */
export function gradientOver(
  paths: readonly Path[],
  { colors, field }: Coloring,
  art: Rect,
  wrap?: Wrapping,
): (path: number, move: number) => Color {
  const shades = shadesOf(colors);
  if (!field) {
    // A loop returns through the same colours, so that it has no seam.
    const round = shadesOf([...colors, ...colors.slice(0, -1).reverse()]);
    return (path, move) =>
      (paths[path].closed ? round : shades)[Math.round(((SHADES - 1) * move) / Math.max(1, paths[path].moves - 1))];
  }
  // Rounded, so that a right angle gives a row of moves one shade.
  const [across, down] = [field.angle, field.angle - 90].map(
    (angle) => Math.round(1e9 * Math.sin((angle * Math.PI) / 180)) / 1e9,
  );
  const placeOf = ({ points }: Path, move: number): number => {
    const fromMiddle = (axis: number, start: number, size: number, wraps: boolean): number => {
      const offset = (points[2 * move + axis] + points[2 * move + 2 + axis] - size) / 2 - start;
      // Across a seam the colours run there and back.
      return wraps ? Math.abs(shorterWay(offset, size)) : offset;
    };
    const x = fromMiddle(0, art.x, art.width, wrap !== undefined);
    const y = fromMiddle(1, art.y, art.height, wrap === 'both');
    return field.shape === 'linear' ? across * x + down * y : Math.hypot(x / art.width, y / art.height);
  };
  let least = Infinity;
  let most = -Infinity;
  for (const path of paths) {
    for (let move = 0; move < path.moves; move++) {
      const place = placeOf(path, move);
      [least, most] = [Math.min(least, place), Math.max(most, place)];
    }
  }
  return (path, move) =>
    shades[Math.round(((SHADES - 1) * (placeOf(paths[path], move) - least)) / (most - least || 1))] ?? shades[0];
}
