import { isLineDrawing } from '../mask/drawing/strokes.js';
import type { Artwork } from '../model/artwork.js';
import type { Board } from '../model/board.js';
import { cellName, parseCell } from '../model/cells.js';
import type { SolveOptions, TourRequest } from '../model/request.js';
import { rectangleTheorem } from '../model/theorems.js';
import { conditionsOf, kindOf } from '../model/verdict.js';
import { KnownError, type NoTourError, noTour } from '../support/errors.js';
import { type Figures, type Message, message } from '../support/messages.js';
import type { Steps } from '../support/steps.js';
import { coloursAgainst } from './ends.js';

/** Why a search gave no string at all. */
export function whyNoTour(board: Board, request: TourRequest, bound: number): NoTourError {
  const { closed, symmetry, uncrossed, strings, end } = request;
  const option = request.start === undefined ? 'end' : 'start';
  const start = request[option] === undefined ? -1 : parseCell(board, request[option]);
  const figures: Figures = start < 0 ? {} : { start: cellName(board, start) };
  if (strings === 'all')
    return noTour(
      'not-found',
      'No part of this shape holds a string of its own. Leave out [strings all], or raise [cells].',
    );
  if (symmetry || uncrossed || (start >= 0 && option === 'start' && end !== undefined)) {
    const what = { kind: kindOf(request), conditions: conditionsOf({ board, request }) };
    const narrowing = symmetry ? 'symmetry' : uncrossed ? 'uncrossed' : 'end';
    const remedy = `Raise [cells], or leave out [${narrowing}].`;
    return bound > 0
      ? noTour('not-found', `No {kind}{conditions} was found. ${remedy}`, what, narrowing)
      : noTour('impossible', `This board has no {kind}{conditions}. ${remedy}`, what, narrowing);
  }
  const through =
    (start < 0 ? 'on this board' : 'through {start}') + (board.inside ? ' without leaving the shape' : '');
  if (bound > 0)
    return noTour(
      'not-found',
      `No closed tour ${through} was found. Raise [attempts], or use [solver repair].`,
      figures,
    );
  if (!closed) return noTour('impossible', `No move leads from {start}. Choose another [${option}].`, figures);
  const reason = (start < 0 && rectangleTheorem(board, true)?.reason) || 'no series of moves returns to its start';
  const isDrawing = board.colors !== undefined && !board.reading?.strokes && isLineDrawing(board);
  const remedy = isDrawing
    ? 'Widen its lines with [strokes thicken]'
    : start < 0
      ? 'Use a larger board'
      : `Choose another [${option}]`;
  return noTour('impossible', `A closed tour ${through} is impossible: {reason}. ${remedy}, or leave out [closed].`, {
    ...figures,
    reason,
  });
}

/** The options that narrow a request, each with its remedy, in the order in which to try doing without them. */
const NARROWING = {
  start: 'Choose another [start], or leave it out',
  end: 'Choose another [end], or leave it out',
  strings: 'Raise [strings], or leave it out',
  axis: 'Leave out [axis]',
  symmetry: 'Leave out [symmetry]',
  uncrossed: 'Leave out [uncrossed]',
  inside: 'Leave out [inside]',
} as const;

/**
 * Why a tour is not complete. It blames an option only where a complete tour was found without it, and the mask
 * only where the request was narrowed by none, or none was found without them all.
 */
export function* whyIncomplete(
  artwork: Artwork,
  isCompleteWith: (options: SolveOptions) => Steps<boolean>,
): Steps<Message> {
  const { board, visited, upperBound, request = {} } = artwork;
  const { closed = false, start, end, strings, axis, symmetry, uncrossed } = request;
  const theorem = theoremAgainst(artwork);
  if (theorem) return theorem;
  const tour = `complete ${kindOf(request)}{conditions}`;
  const figures = { conditions: conditionsOf(artwork), visited, upperBound, cells: board.cells };
  if (upperBound === board.cells)
    return message(
      'not-found',
      `No ${tour} was found; the best has {visited} cells. ${uncrossed ? 'Leave out [uncrossed] or [complete]' : 'Try another [seed] or a higher [effort]'}.`,
      figures,
      'complete',
    );
  const impossible = `A ${tour} is impossible: at most {upperBound} of {cells} cells can be visited.`;
  const asked = { closed, start, end, strings, axis, symmetry, uncrossed, inside: board.inside };
  const narrowing = (Object.keys(NARROWING) as (keyof typeof NARROWING)[]).filter((name) => asked[name]);
  for (const dropped of [...narrowing.map((name) => [name]), ...(narrowing.length > 1 ? [narrowing] : [])]) {
    const without = Object.fromEntries(dropped.map((name) => [name, name === 'inside' ? false : undefined]));
    if (!(yield* isCompleteWith({ ...asked, ...without }))) continue;
    const remedy =
      dropped.length === 1 && asked[dropped[0]] !== 'all'
        ? NARROWING[dropped[0]]
        : `Leave out ${dropped.map((name) => `[${name}]`).join(' and ')}`;
    return message('impossible', `${impossible} ${remedy}: this board has one.`, figures);
  }
  return message(
    'impossible',
    `${impossible} Use <inspect> to see why, and <mend> to mend the mask.`,
    figures,
    'complete',
  );
}

/** What a theorem or the colours say against any complete tour of the kind asked for. */
export function theoremAgainst(artwork: Artwork): Message | undefined {
  const { board, request } = artwork;
  if (request?.uncrossed && !request.complete) return undefined;
  const theorem = rectangleTheorem(board, request?.closed ?? false);
  if (theorem?.possible !== false) return request?.end === undefined ? undefined : coloursAgainst(artwork);
  return message('impossible', 'A complete closed tour is impossible: {reason}.', { reason: theorem.reason }, 'closed');
}

/** Whether an error says that a board holds no tour of the kind asked for, and not that the request is wrong. */
export function isLackOfRoom(error: unknown): error is KnownError {
  return error instanceof KnownError && ['impossible', 'not-found', 'unsuitable'].includes(error.code);
}
