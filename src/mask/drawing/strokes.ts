// A line drawing holds no tour until its strokes are some three cells wide. Each stroke is widened about its centre
// line, so a thick one stays as it is, on the coarsest grid on which that runs no strokes together.
import { boundsOf, countCells, type Mask } from '../../model/board.js';
import type { Pixels } from '../../model/pixels.js';
import { type Message, message } from '../../support/messages.js';
import { TO_KEEP } from '../clean/notice.js';
import { distancesTo, maskWhere, nearestCells, patchesOf, thinned } from '../image/morphology.js';
import { crop, pleasantSize, strokeWidth } from '../image/resample.js';
import { inkIn } from './ink.js';

/** Half a stroke's width, in cells. */
const RADIUS = 1.85;
/** Strokes with less than twice this between them, in cells, read as one. */
const CLEARANCE = 0.4;
const GRIDS = [80, 96, 112, 136, 160, 200];
/** Strokes that run together cover less than their length would. This much of that is put down to their junctions. */
const OVERLAP = 0.9;
/** Half of each gap that may be closed, as a share of the drawing's longer side. */
const GAPS = [0.005, 0.012, 0.025];

const longerSide = (mask: Mask): number => Math.max(boundsOf(mask).width, boundsOf(mask).height);

/** Whether a shape is made of lines that are thin for its size. */
export function isLineDrawing(shape: Mask): boolean {
  return countCells(shape) > 0 && strokeWidth(shape) < longerSide(shape) / 30;
}

/** A drawing at any width of stroke. */
class Strokes {
  private readonly side: number;
  private readonly distance: Float32Array;

  constructor(private readonly ink: Mask) {
    this.side = longerSide(ink);
    this.distance = distancesTo(thinned(ink, Math.ceil(this.cellAt(GRIDS[0]) * RADIUS) + 1));
  }

  private cellAt(cells: number): number {
    return this.side / Math.max(1, cells - 2 * RADIUS);
  }

  widened(cells: number, more = 0): Mask {
    const radius = (RADIUS + more) * this.cellAt(cells);
    return maskWhere(this.ink, (id) => this.ink.on[id] === 1 || this.distance[id] <= radius);
  }

  /** The separate marks at a size, and the area that they add for each unit of width. */
  private spacing(cells: number): { marks: number; cover: number } {
    const wide = this.widened(cells, CLEARANCE);
    const narrow = this.widened(cells, CLEARANCE - 1);
    return { marks: patchesOf(wide).length, cover: (countCells(wide) - countCells(narrow)) / this.cellAt(cells) };
  }

  /** The first of these grids that keeps the strokes as far apart as the finest does. */
  firstApart(grids: readonly number[]): number | undefined {
    const finest = this.spacing(GRIDS[GRIDS.length - 1]);
    return grids.find((cells) => {
      const { marks, cover } = this.spacing(cells);
      return marks >= OVERLAP * finest.marks && cover >= OVERLAP * finest.cover;
    });
  }
}

/** The ink with all that it encloses. The outside is flooded while the strokes are swollen, and then given that room back. */
function filled(ink: Mask): Mask {
  const near = distancesTo(ink);
  const tries = GAPS.map((share) => {
    const gap = 1 + share * longerSide(ink);
    const outside = { ...ink, on: new Uint8Array(ink.on.length) };
    for (const id of patchesOf(
      maskWhere(ink, (square) => near[square] > gap),
      { corners: false },
    )[0] ?? [])
      outside.on[id] = 1;
    const depth = distancesTo(outside);
    return maskWhere(ink, (id) => ink.on[id] === 1 || depth[id] > gap + 1);
  });
  const most = countCells(tries[tries.length - 1]);
  return tries.find((shape) => countCells(shape) >= 0.93 * most) ?? ink;
}

/** A shape as a picture, each pixel in the colour of the nearest ink. */
function painted(shape: Mask, ink: Mask): Pixels {
  const { nearest } = nearestCells(thinned(ink, 2));
  const data = new Uint8Array(4 * shape.on.length);
  for (let id = 0; id < shape.on.length; id++) {
    if (!shape.on[id]) continue;
    for (let channel = 0; channel < 3; channel++) data[4 * id + channel] = ink.colors?.[3 * nearest[id] + channel] ?? 0;
    data[4 * id + 3] = 255;
  }
  return { width: shape.width, height: shape.height, data };
}

export interface Redrawn {
  /** The drawing with its strokes widened, or filled, and the cells for which they are wide enough. */
  readonly pixels: Pixels;
  readonly shape: Mask;
  readonly cells: number;
  readonly messages: Message[];
}

export function redrawn(
  picture: Pixels,
  options: { strokes: 'thicken' | 'fill'; cells?: number; invert?: boolean; threshold?: number; clean?: boolean },
): Redrawn | undefined {
  const found = inkIn(picture, options);
  if (countCells(found) === 0) return undefined;
  // A coarse grid needs more room for its strokes than the ink came with.
  const room = Math.ceil((longerSide(found) * RADIUS) / Math.max(2, (options.cells ?? Infinity) - 2 * RADIUS));
  const ink =
    room > longerSide(found) / 10
      ? crop(found, { left: -room, top: -room, width: found.width + 2 * room, height: found.height + 2 * room })
      : found;
  const solid = options.strokes === 'fill' ? filled(ink) : ink;
  const strokes = new Strokes(solid);
  const isBroad = options.strokes === 'fill' && countCells(strokes.widened(GRIDS[0])) < 1.01 * countCells(solid);
  const cells = options.cells ?? (isBroad ? pleasantSize(solid) : (strokes.firstApart(GRIDS) ?? GRIDS[0]));
  const shape = isBroad ? solid : strokes.widened(cells);
  const swallowed = patchesOf(ink).length > patchesOf(solid).length;
  const messages = [
    found.others.length > 0 &&
      message(
        'adjusted',
        `Kept the pen's strokes, and left out ${new Intl.ListFormat('en-GB').format(found.others)}. ${TO_KEEP}`,
        {},
        'clean',
      ),
    found.dust > 0 && message('left-out', 'Took {dust speck} for dust, and left that out.', { dust: found.dust }),
    options.strokes === 'fill' &&
      countCells(solid) < 1.3 * countCells(ink) &&
      isLineDrawing(ink) &&
      message(
        'adjusted',
        'The strokes enclose next to nothing, so [strokes fill] only widened them. Close the gaps in the drawing.',
      ),
    swallowed && message('left-out', 'Strokes within the filled shape no longer show. [strokes thicken] keeps them.'),
    !isBroad &&
      cells < GRIDS[GRIDS.length - 1] &&
      options.cells !== undefined &&
      !strokes.firstApart([cells]) &&
      message('advice', 'At {cells} cells some strokes run together. Raise [cells], or leave it out.', { cells }),
  ].filter((each) => each !== false);
  return { pixels: painted(shape, ink), shape, cells, messages };
}
