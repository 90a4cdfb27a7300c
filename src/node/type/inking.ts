import type { PathCommand } from 'fontkit';
import { type Grid, maskWhere } from '../../mask/morphology.js';
import type { Mask, Point } from '../../model/board.js';
import { checkGrid } from '../../support/limits.js';
import { canvas } from '../natives.js';
import type { Placed } from './shaping.js';

/** Some contours of a glyph. */
export interface Figure {
  readonly of: Placed;
  readonly contours: readonly (readonly PathCommand[])[];
}

/** A grid for figures to be drawn on. */
export interface Frame extends Grid {
  /** Cells to the em. */
  readonly size: number;
  /** The place along the line, in ems, that lies in the middle of the grid. */
  readonly middle: number;
  /** The rows above the baseline. */
  readonly ascent: number;
}

export function frameFor(figures: readonly Figure[], size: number, pad: number): Frame {
  const extent = (side: 'minX' | 'maxX' | 'minY' | 'maxY'): number[] =>
    figures.map(({ of }) => (side.endsWith('X') ? of.x : of.y) + of.glyph.bbox[side] / of.unitsPerEm);
  const [left, right] = [Math.min(...extent('minX')), Math.max(...extent('maxX'))];
  // An even width, centred on the ink, keeps a symmetric letter symmetric.
  const width = 2 * (Math.ceil(((right - left) * size) / 2) + pad);
  const ascent = Math.ceil(Math.max(...extent('maxY')) * size) + pad;
  const height = ascent - Math.floor(Math.min(...extent('minY')) * size) + pad;
  checkGrid(width, height);
  return { width, height, size, middle: (left + right) / 2, ascent };
}

/** Where a point of a glyph, in its font's units, lies on the grid. */
export function pointIn({ width, size, middle, ascent }: Frame, of: Placed, x: number, y: number): Point {
  return [width / 2 + (of.x - middle + x / of.unitsPerEm) * size, ascent - (of.y + y / of.unitsPerEm) * size];
}

const LETTERS = { moveTo: 'M', lineTo: 'L', quadraticCurveTo: 'Q', bezierCurveTo: 'C', closePath: 'Z' };

/** The cells that figures cover, with their outlines thickened by `bolder` cells. */
export function inked(figures: readonly Figure[], frame: Frame, bolder: number): Mask {
  const { width, height } = frame;
  const brush = canvas().createCanvas(width, height).getContext('2d');
  brush.lineJoin = 'round';
  for (const { of, contours } of figures) {
    const scale = frame.size / of.unitsPerEm;
    const steps = contours
      .flat()
      .map(({ command, args }) => LETTERS[command] + args.map((value) => Math.round(100 * value) / 100).join(' '));
    const outline = new (canvas().Path2D)(steps.join(''));
    brush.setTransform(scale, 0, 0, -scale, ...pointIn(frame, of, 0, 0));
    brush.lineWidth = bolder / scale;
    brush.fill(outline);
    if (bolder > 0) brush.stroke(outline);
  }
  const { data } = brush.getImageData(0, 0, width, height);
  return maskWhere(frame, (id) => data[4 * id + 3] >= 128);
}
