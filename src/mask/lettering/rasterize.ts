import type { PathCommand } from 'fontkit';
import type { Mask, Point } from '../../model/board.js';
import type { Pixels } from '../../model/pixels.js';
import { checkGrid } from '../../support/limits.js';
import { type Grid, maskWhere } from '../image/morphology.js';
import type { Placed } from './shaping.js';

/** An outline as an SVG path, with the scale and the place of its origin. y points up. */
export interface Outline {
  readonly path: string;
  readonly scale: number;
  readonly origin: Point;
}

/** Fills outlines on a canvas, thickened by so many pixels, and gives its RGBA. */
export type Rasterizer = (grid: Grid, outlines: readonly Outline[], bolder: number) => Pixels['data'];

/** Some contours of a glyph. */
export interface Figure {
  readonly of: Placed;
  readonly contours: readonly (readonly PathCommand[])[];
}

/** A grid for figures to be drawn on. */
export interface Frame extends Grid {
  readonly rasterize: Rasterizer;
  /** Cells to the em. */
  readonly size: number;
  /** The place along the line, in ems, that lies in the middle of the grid. */
  readonly middle: number;
  /** The rows above the baseline. */
  readonly ascent: number;
}

export function frameFor(figures: readonly Figure[], size: number, pad: number, rasterize: Rasterizer): Frame {
  const extent = (side: 'minX' | 'maxX' | 'minY' | 'maxY'): number[] =>
    figures.map(({ of }) => (side.endsWith('X') ? of.x : of.y) + of.glyph.bbox[side] / of.unitsPerEm);
  const [left, right] = [Math.min(...extent('minX')), Math.max(...extent('maxX'))];
  // An even width, centred on the ink, keeps a symmetric letter symmetric.
  const width = 2 * (Math.ceil(((right - left) * size) / 2) + pad);
  const ascent = Math.ceil(Math.max(...extent('maxY')) * size) + pad;
  const height = ascent - Math.floor(Math.min(...extent('minY')) * size) + pad;
  checkGrid(width, height);
  return { width, height, size, middle: (left + right) / 2, ascent, rasterize };
}

/** Where a point of a glyph, in its font's units, lies on the grid. */
export function pointIn({ width, size, middle, ascent }: Frame, of: Placed, x: number, y: number): Point {
  return [width / 2 + (of.x - middle + x / of.unitsPerEm) * size, ascent - (of.y + y / of.unitsPerEm) * size];
}

const LETTERS = { moveTo: 'M', lineTo: 'L', quadraticCurveTo: 'Q', bezierCurveTo: 'C', closePath: 'Z' };

/** The cells that figures cover, with their outlines thickened by `bolder` cells. */
export function inked(figures: readonly Figure[], frame: Frame, bolder: number): Mask {
  const outlines = figures.map(({ of, contours }) => ({
    path: contours
      .flat()
      .map(({ command, args }) => LETTERS[command] + args.map((value) => Math.round(100 * value) / 100).join(' '))
      .join(''),
    scale: frame.size / of.unitsPerEm,
    origin: pointIn(frame, of, 0, 0),
  }));
  const data = frame.rasterize(frame, outlines, bolder);
  return maskWhere(frame, (id) => data[4 * id + 3] >= 128);
}

type PathBrush<Path> = Pick<CanvasRenderingContext2D, 'lineJoin' | 'lineWidth'> & {
  setTransform(a: number, b: number, c: number, d: number, e: number, f: number): void;
  fill(path: Path): void;
  stroke(path: Path): void;
  getImageData(x: number, y: number, width: number, height: number): Pick<Pixels, 'data'>;
};

export function rasterizerOn<Path>(
  brushFor: (grid: Grid) => PathBrush<Path>,
  pathOf: (data: string) => Path,
): Rasterizer {
  return (grid, outlines, bolder) => {
    const brush = brushFor(grid);
    brush.lineJoin = 'round';
    for (const { path, scale, origin } of outlines) {
      const outline = pathOf(path);
      brush.setTransform(scale, 0, 0, -scale, ...origin);
      brush.lineWidth = bolder / scale;
      brush.fill(outline);
      if (bolder > 0) brush.stroke(outline);
    }
    return brush.getImageData(0, 0, grid.width, grid.height).data;
  };
}
