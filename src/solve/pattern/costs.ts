import { type Board, isCellAround, type Point } from '../../model/board.js';
import { parsePoint } from '../../model/cells.js';
import type { Plain } from '../../model/options/option.js';
import { type PATTERN, patternsIn } from '../../model/options/search.js';
import type { Costs, Pattern, PatternName } from '../../model/pattern.js';
import { badInput } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { numberedOrnament } from '../lace/lace.js';
import { PATTERNS } from './patterns.js';

function centreOfMass({ width, on, cells }: Board): Point {
  let [x, y] = [0, 0];
  for (let id = 0; id < on.length; id++) {
    x += on[id] * (id % width);
    y += on[id] * Math.floor(id / width);
  }
  return [x / cells, y / cells];
}

/** Refuses what can be known to fail before any search. */
export function checkPattern(board: Board, { pattern, layers, center, guide, ornament }: Plain<typeof PATTERN>): void {
  const patterns = patternsIn({ pattern, layers });
  if (pattern !== undefined && layers !== undefined)
    throw badInput('contradiction', '[layers] names a pattern for each layer. Leave out [pattern].');
  if (patterns.length === 0 && center !== undefined)
    throw badInput('missing', '[center] is for a pattern. Add [pattern rings], rays or spiral.');
  if (patterns.includes('picture') && !guide)
    throw badInput('missing', '[pattern picture] follows the edges of an image. Give one as [guide].', {}, 'guide');
  if (ornament !== undefined && patterns.includes('lace')) numberedOrnament(ornament, board);
  if (patterns.length > 0 && board.cells > LIMITS.patternCells) {
    const figures = { cells: board.cells, limit: LIMITS.patternCells };
    throw badInput('over-limit', 'A pattern on {cells} cells is over the limit of {limit}. Lower [cells].', figures);
  }
}

/** All the costs at once. */
export function summed(all: readonly Costs[]): Costs {
  if (all.length === 1) return all[0];
  const turns = all.flatMap(({ turn }) => turn ?? []);
  const moves = all.flatMap(({ move }) => move ?? []);
  return {
    crossing: all.reduce((sum, { crossing = 0 }) => sum + crossing, 0),
    turn: (cosine) => turns.reduce((sum, turn) => sum + turn(cosine), 0),
    move: (x, y, dx, dy) => moves.reduce((sum, move) => sum + move(x, y, dx, dy), 0),
  };
}

const partsOf = ({ pattern }: Plain<typeof PATTERN>): (PatternName | Pattern)[] =>
  patternsIn({ pattern }) as (PatternName | Pattern)[];

export function costsFor(board: Board, options: Plain<typeof PATTERN>): Costs {
  const { center, guide } = options;
  const context = {
    board,
    guide,
    centre: center === undefined ? centreOfMass(board) : parsePoint(board.height, center),
  };
  return summed(partsOf(options).map((part) => (typeof part === 'function' ? part : PATTERNS[part])(context)));
}

/** What a move pays for each of the two squares under its middle that is of another colour. */
const OTHER_COLOR_COST = 2;

/** The costs on one colour's cells, which lie at `corner` on the whole board. A contour is that of the colour. */
export function costsInColor(whole: Board, own: Board, [left, top]: Point, options: Plain<typeof PATTERN>): Costs {
  const placed = ({ move, ...rest }: Costs): Costs => ({
    ...rest,
    move: move && ((x, y, dx, dy) => move(x + left, y + top, dx, dy)),
  });
  const isOff = (x: number, y: number): number => Number(!isCellAround(own, x, y));
  return summed([
    ...partsOf(options).map((pattern) =>
      pattern === 'contour' ? costsFor(own, { pattern }) : placed(costsFor(whole, { ...options, pattern })),
    ),
    { move: (x, y) => OTHER_COLOR_COST * (isOff(Math.floor(x), Math.floor(y)) + isOff(Math.ceil(x), Math.ceil(y))) },
  ]);
}
