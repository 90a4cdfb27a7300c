import type { Artwork } from '../model/artwork.js';
import { isForPen } from '../model/look/look.js';
import { layersIn } from '../model/options/search.js';
import type { TourRequest } from '../model/request.js';
import { type Message, message } from '../support/messages.js';
import { commonDivisor } from '../support/units.js';

/** Above this share of straight nails, a pattern saves real work. */
const MANY_STRAIGHT = 0.05;
/** In pitches: a thread thinner than the first leaves a picture of tones faint, and the second is the most that clears the nails. */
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

/** What a maker should know of a tour at a size, in millimetres, that does not stop it from being built. */
export function adviceOn(
  { board, visited, medium, request = {} }: Artwork,
  { pitch, thread, straight }: { pitch: number; thread: number; straight: number },
): Message[] {
  const turning = isForPen(medium)
    ? 'For a turn at nearly each, draw the photograph again with [pattern taut].'
    : request.uncrossed
      ? `For a turn at nearly each, solve it again with ${tautened(request)}.`
      : `For the same nails with turns, use: <tauten> ${tautened(request)}`;
  const fuller = Math.floor(2 * FULL_THREAD * pitch) / 2;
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
    medium !== undefined &&
      thread < FAINT_THREAD * pitch &&
      message(
        'advice',
        'At this pitch a thread of {thread} mm leaves the picture faint. Yarn or cord of [threadSize {fuller}mm] shows it well.',
        { thread, fuller },
      ),
  ].filter((each) => each !== false);
}
