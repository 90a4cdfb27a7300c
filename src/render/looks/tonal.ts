import { clamp } from '../../support/arithmetic.js';
import { type Color, isDark, mix } from '../../support/color.js';
import { addTo } from '../../support/groups.js';
import { centresOf } from '../layout.js';
import type { Coordinates, Shape } from '../scene.js';
import { type DrawingContext, type Renderer, runsOf } from '../strings/polylines.js';
import type { Style } from '../style.js';

export function toneOf(color: Color, { background }: Style): Color {
  return isDark(background) ? mix(color.slice(0, 7), '#ffffff', 0.4) : mix(color.slice(0, 7), '#1a0508', 0.3);
}

/** Nails in a deeper tone of the string that they hold, so that they are beads on the line and no rivals to it. */
export function tonal({ tour, style, layout, polylines, nails }: DrawingContext): Renderer {
  if (style.isNailColorChosen) return {};

  const dots = (color: Color, points: Coordinates): Shape => {
    return { kind: 'dots', points, radius: layout.nailSize / 2, color: toneOf(color, style) };
  };
  const byColor = (): Shape[] => {
    const runs = runsOf(polylines, 0, Infinity);
    if (runs.every(({ color }) => color === runs[0].color)) return [dots(runs[0]?.color ?? style.nailColor, nails)];
    const isDrawn = new Uint8Array(tour.board.on.length);
    const cellsOf = new Map<Color, number[]>();
    // A nail that layers share takes the colour of the top one.
    for (let index = polylines.length - 1; index >= 0; index--) {
      const { colorAt, moves } = polylines[index];
      tour.strings[index].cells.forEach((id, step) => {
        if (isDrawn[id]) return;
        isDrawn[id] = 1;
        addTo(cellsOf, colorAt(clamp(step, 0, moves - 1)), id);
      });
    }
    return [...cellsOf].map(([color, cells]) => dots(color, centresOf(layout, cells)));
  };
  return { nails: byColor };
}
