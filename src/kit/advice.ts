import type { Artwork } from '../model/artwork.js';
import { type Hardware, leastPitchFor, type Size } from '../model/build.js';
import type { Leaper } from '../model/leaper.js';
import { isForPen } from '../model/look/look.js';
import { layersIn } from '../model/options/search.js';
import type { TourRequest } from '../model/request.js';
import { type Message, message } from '../support/messages.js';
import { commonDivisor } from '../support/units.js';

/** Above this share of straight nails, a pattern saves real work. */
const MANY_STRAIGHT = 0.05;
/** In pitches: a thread thinner than the first leaves a picture faint, and the second shows it well. */
const FAINT_THREAD = 0.12;
const FULL_THREAD = 0.18;

/** The options that add turns to a tour and keep its patterns, as a template. They hold none of a user's text. */
function tautened({ pattern, layers, center }: TourRequest): string {
  const taut = (blend = 'taut'): string =>
    /custom|picture/.test(blend) ? 'taut' : blend.includes('taut') ? blend : `${blend}+taut`;
  const around = center === undefined ? '' : ` [center ${center}]`;
  if (!layers) return `[pattern ${taut(pattern)}]${around}`;
  return `[layers ${layersIn(layers).map(({ pattern: blend, width }) => taut(blend) + (width ? `:${width}` : ''))}]${around}`;
}

/** Advice for a faint picture. The thread that it names neither catches on the heads nor leaves it faint in turn. */
function fullerThread(piece: Leaper, build: Size & Hardware): Message {
  const { pitch, thread, boardWidth, boardHeight } = build;
  const thicknesses = Array.from({ length: 200 }, (_, step) => (step + 1) / 2);
  const pitchFor = (thickness: number): number => leastPitchFor(piece, { ...build, thread: thickness });
  const fuller = thicknesses.findLast(
    (each) => each >= FAINT_THREAD * pitch && each <= FULL_THREAD * pitch && pitchFor(each) <= pitch,
  );
  const faint = 'At this pitch a thread of {thread} mm leaves the picture faint.';
  if (fuller)
    return message('advice', `${faint} Yarn or cord of [threadSize {fuller}mm] shows it well.`, { thread, fuller });
  const thick = thicknesses.find((each) => each >= 1.2 * FAINT_THREAD * pitchFor(each));
  if (!thick) return message('advice', `${faint} A thicker one would catch on the nails.`, { thread });
  const template = `${faint} A thicker one needs fewer nails: solve it again with [board {board}] [threadSize {thick}mm].`;
  return message(
    'advice',
    template,
    { thread, thick, board: `${Math.ceil(boardWidth)}x${Math.ceil(boardHeight)}mm` },
    'threadSize',
  );
}

/** What a maker should know of a tour at a size, in millimetres, that does not stop it from being built. */
export function adviceOn(
  { board, visited, medium, request = {} }: Artwork,
  build: Size & Hardware & { readonly straight: number },
): Message[] {
  const { pitch, thread, straight } = build;
  const turning = isForPen(medium)
    ? 'For a turn at nearly each, draw the photograph again with [pattern taut].'
    : request.uncrossed
      ? `For a turn at nearly each, solve it again with ${tautened(request)}.`
      : `For the same nails with turns, use: <tauten> ${tautened(request)}`;
  return [
    commonDivisor(...board.piece) > 1 &&
      message(
        'advice',
        "This piece's moves run straight over other nail positions. Where a nail stands there, lead the thread beside it.",
      ),
    straight > MANY_STRAIGHT * visited &&
      message(
        'advice',
        `{straight} of {nails nail} have no turn, and each must be looped to hold. ${turning}`,
        { straight, nails: visited },
        'pattern',
      ),
    (medium?.background !== undefined || board.reading?.inShape === true) &&
      thread < FAINT_THREAD * pitch &&
      fullerThread(board.piece, build),
  ].filter((each) => each !== false);
}
