import { graphOf, moveRule } from '../../graph/graph.js';
import { islandsOf } from '../../graph/structure.js';
import { type Artwork, artworkOf } from '../../model/artwork.js';
import { type Board, type BoardOptions, isCell, makeBoard, type Point } from '../../model/board.js';
import { cellName } from '../../model/cells.js';
import { isLeap, leapBetween, type Move, movesOf, pieceName } from '../../model/leaper.js';
import { type Form, VERIFYING } from '../../model/options/analysis.js';
import { type Given, noEffectNotices } from '../../model/options/option.js';
import type { TourString } from '../../model/tour.js';
import { stepBetween } from '../../model/wrap.js';
import { groupAtEach } from '../../support/groups.js';
import { LIMITS } from '../../support/limits.js';
import { type Message, message, type Noticed, noticed } from '../../support/messages.js';
import type { Reading, Stretch } from './reading.js';

export interface VerifyOptions extends Given<typeof VERIFYING>, BoardOptions {
  /** What to call the tour, should it be saved. */
  readonly name?: string;
}

export type Verification = Noticed & { readonly form: Form } & (
    | { readonly valid: true; readonly solution: Artwork }
    /** The first wrong step, numbered as a grid numbers it, and from 1 in a list. */
    | { readonly valid: false; readonly step: number; readonly fault: string }
  );

function stepOn(board: Board, [x, y]: Point, [u, v]: Point): Move {
  const isOnGrid = isCell(board, x, y) && isCell(board, u, v);
  return isOnGrid ? stepBetween(board, y * board.width + x, v * board.width + u) : [u - x, v - y];
}

/** Tells whether a leap between two cells crosses a gap where the board's rules forbid that. */
function leavingRule(board: Board): (from: Point, to: Point) => boolean {
  const moves = movesOf(board.piece);
  const allows = moveRule(board, moves);
  return (from, to) =>
    board.inside &&
    !allows(
      ...from,
      moves.findIndex((move) => String(move) === String(stepOn(board, from, to))),
    );
}

/** A grid numbers the strings of several islands straight through. No leap joins two, so that is where they part. */
function byIsland(board: Board, points: readonly Point[]): Stretch[] {
  const isJump = (at: number): boolean => at > 0 && !isLeap(board.piece, ...stepOn(board, points[at - 1], points[at]));
  if (!points.some((_, at) => isJump(at))) return [{ points }];
  const graph = graphOf(board);
  const islandAt = groupAtEach(board.on.length, islandsOf(graph).islands, graph.cell);
  const strings: Point[][] = [];
  const strung = new Set<number>();
  for (const point of points) {
    const island = islandAt[point[1] * board.width + point[0]];
    if (strings.length === 0 || (!strung.has(island) && strings[strings.length - 1].length > 1)) strings.push([]);
    strung.add(island);
    strings[strings.length - 1].push(point);
  }
  return strings[strings.length - 1].length > 1 ? strings.map((own) => ({ points: own })) : [{ points }];
}

/** Where all the moves are of one other piece, the way to say so. */
function otherPiece(board: Board, { points }: Stretch): Message[] {
  const leaps = points.slice(1, 20).map((to, at) => String(leapBetween(points[at], to)));
  const isOther =
    leaps.length > 2 &&
    leaps.every((leap) => leap === leaps[0]) &&
    leaps[0] !== String(board.piece) &&
    leaps[0] !== '0,0';
  return isOther
    ? [
        message('advice', 'These are the moves of another piece. To check them as such, give [piece {leap}].', {
          leap: leaps[0],
        }),
      ]
    : [];
}

export function check(reading: Reading, options: VerifyOptions): Verification {
  const { form, firstStep = 1, notices = [], mask } = reading;
  const told = [...notices, ...noEffectNotices(VERIFYING, options, { readAs: form })];
  const board = makeBoard(
    { ...(options.board ?? mask), name: options.name },
    { piece: options.piece ?? mask.piece, inside: options.inside ?? mask.inside, wrap: options.wrap ?? mask.wrap },
  );
  const leaves = leavingRule(board);
  const idOf = ([x, y]: Point): number => y * board.width + x;
  const name = (point: Point): string => `${cellName(board, idOf(point))} (${point})`;
  const whyNot = (from: Point, to: Point): string | undefined => {
    if (!isLeap(board.piece, ...stepOn(board, from, to)))
      return `from ${name(from)} to ${name(to)} is not a ${pieceName(board.piece)}'s move`;
    return leaves(from, to) ? `from ${name(from)} to ${name(to)} leaves the shape` : undefined;
  };

  const stretches = reading.runsOn ? byIsland(board, reading.strings[0].points) : reading.strings;
  const strings: TourString[] = [];
  const seen = new Set<number>();
  let step = firstStep;
  const wrong = (fault: string): Verification => ({
    form,
    ...noticed([...told, ...otherPiece(board, stretches[0])]),
    valid: false,
    step,
    fault,
  });
  for (const [index, { points: written, layer = 0, closed: stated }] of stretches.entries()) {
    const layerBefore = stretches[index - 1]?.layer ?? 0;
    if (layer !== layerBefore && (index === 0 || layer !== layerBefore + 1 || layer >= LIMITS.layers))
      return wrong('its layer does not follow the one before');
    if (layer !== layerBefore) seen.clear();
    const returnsHome =
      written.length > 3 &&
      String(written[0]) === String(written.at(-1)) &&
      isCell(board, ...written[written.length - 2]) &&
      !whyNot(written[written.length - 2], written[0]);
    const points = returnsHome ? written.slice(0, -1) : written;
    for (const [at, point] of points.entries()) {
      if (!isCell(board, ...point)) return wrong(`${point} is not on the board`);
      const fault =
        (at > 0 && whyNot(points[at - 1], point)) ||
        (seen.has(idOf(point)) && `${name(point)} is visited a second time`);
      if (fault) return wrong(fault);
      seen.add(idOf(point));
      step++;
    }
    const unclosed =
      points.length >= 3 ? whyNot(points[points.length - 1], points[0]) : 'a closed string has three cells or more';
    if (stated && unclosed) return wrong(unclosed);
    strings.push({ closed: stated ?? !unclosed, cells: Int32Array.from(points, idOf), ...(layer > 0 && { layer }) });
  }
  if (reading.fault) return wrong(reading.fault);
  if (strings.some(({ cells }) => cells.length === 0)) return wrong('there is no such step');
  return {
    form,
    ...noticed(told),
    valid: true,
    solution: artworkOf({ board, strings, seed: null, upperBound: board.cells }),
  };
}
