import type { RuleStudy } from '../../analyse/study/study.js';
import { TIE_BREAKS } from '../../model/options/search.js';
import { type Color, isDark, mix } from '../../support/color.js';
import { centresOf, type Layout, squaresOf } from '../layout.js';
import { movedBy, type Scene, type Shape, shapesOf } from '../scene.js';
import { chartOf } from './chart.js';

const SCALE = ['#a3192f', '#e8804c', '#f6e3a8', '#7fb7b0', '#1d5a78'];

/** The root spreads out the high rates, where the differences on most boards lie. */
function heat(rate: number): Color {
  const at = (1 - Math.sqrt(1 - rate)) * (SCALE.length - 1);
  return mix(SCALE[Math.floor(at)], SCALE[Math.ceil(at)], at % 1);
}

export function percent(rate: number): string {
  // Only certainty shows as 100.
  return (Math.floor(1000 * rate + 1e-9) / 10).toFixed(1).replace(/^(100|0)\.0$/, '$1');
}

/** A panel for each tie-break, with each start coloured by its success. */
export function heatMap({ board, starts, mean }: RuleStudy): Scene {
  const panels = TIE_BREAKS.map((tieBreak) => {
    const marks = (layout: Layout): Shape[] =>
      starts.flatMap(({ cell, rates: { [tieBreak]: rate } }): Shape[] => {
        const [x, y] = centresOf(layout, [cell]);
        const color = heat(rate);
        const size = 0.3 * layout.cell;
        const square: Shape = { kind: 'polygons', corners: 4, points: squaresOf(layout, [cell], 0.97), color };
        return size < 9
          ? [square]
          : [
              square,
              {
                kind: 'text',
                text: percent(rate),
                x,
                y: y + 0.36 * size,
                size,
                align: 'center',
                color: isDark(color) ? '#ffffff' : '#22262b',
              },
            ];
      });
    const keys = [1, 0.95, 0.75, 0].map((rate) => ({
      color: heat(rate),
      label: `${percent(rate)}% of walks from this cell succeed`,
    }));
    return chartOf(board, `Ties by ${tieBreak}: ${percent(mean[tieBreak])}%`, marks, keys);
  });
  const { width, height } = panels[0];
  const shapes = panels.flatMap((panel, i) =>
    shapesOf(panel).map((shape) => movedBy(shape, (i % 2) * Math.floor(width), (i >> 1) * Math.floor(height))),
  );
  return {
    ...panels[0],
    width: 2 * Math.floor(width),
    height: 2 * Math.floor(height),
    layers: [{ name: 'chart', shapes }],
  };
}
