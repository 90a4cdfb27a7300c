import { counted, grouped } from '../support/words.js';
import type { Solution } from './artwork.js';
import { cellName, parseCell } from './cells.js';
import type { TourRequest } from './request.js';
import { layerCount } from './tour.js';

/** The limits that a request put on a tour besides closing it, in words that follow "tour". */
export function conditionsOf({
  board,
  request = {},
  symmetry,
}: Pick<Solution, 'board' | 'request' | 'symmetry'>): string {
  const { closed, start, end, strings, axis } = request;
  const named = (cell: string): string => cellName(board, parseCell(board, cell));
  return [
    start !== undefined && ` ${closed ? 'through' : 'from'} ${named(start)}`,
    end !== undefined && ` ${closed ? 'ending at' : 'to'} ${named(end)}`,
    strings === 'all' && ' with each part apart',
    typeof strings === 'number' && ` in ${strings > 1 ? 'at most ' : ''}${counted(strings, 'string')}`,
    board.reading?.threads !== undefined && ' within the patches of colour',
    symmetry && ` with ${symmetry} symmetry`,
    axis && ` about a ${axis} axis`,
    board.wrap && ` on a ${board.wrap === 'both' ? 'torus' : 'cylinder'}`,
    board.inside && ' without leaving the shape',
  ]
    .filter(Boolean)
    .join('');
}

/** The word for the tours that a request asks for. */
export function kindOf({ closed, uncrossed }: TourRequest): string {
  return `${uncrossed ? 'uncrossed ' : ''}${closed ? 'closed ' : ''}tour`;
}

/** What is proved, and of what request. */
function claimOf(solution: Solution): string {
  const { board, visited, upperBound, optimal, request } = solution;
  if (visited === board.cells) return 'the longest possible';
  const most = `can visit more than ${grouped(upperBound)}`;
  if (!request && upperBound === board.cells) return `no tour ${most}`;
  if (!request)
    return optimal ? 'the best for the request that made it' : `no answer to the request that made it ${most}`;
  const what = kindOf(request);
  const conditions = conditionsOf(solution);
  return optimal
    ? `the longest possible${what === 'tour' ? '' : ` ${what}`}${conditions}`
    : `${request.uncrossed ? 'the longest found; ' : ''}no ${what}${conditions} ${most}`;
}

/** One sentence on how good a tour is. It claims the longest only where the bound is met. */
export function verdictOn(solution: Solution): string {
  const { board, strings, visited, request } = solution;
  if (request?.portrait) {
    const lines = strings.length === 1 ? 'one closed line' : `${grouped(strings.length)} closed lines`;
    return `Portrait${board.name ? ` of ${board.name}` : ''}: ${lines} through ${counted(visited, 'nail')}, on ${board.width} × ${board.height} cells`;
  }
  const closed = strings.filter((string) => string.closed).length;
  const form = closed === strings.length ? 'closed' : closed === 0 ? 'open' : 'mixed';
  const what = `${visited === board.cells ? 'Complete' : 'Partial'} ${form} tour${board.name ? ` of ${board.name}` : ''}`;
  const layers = layerCount(solution);
  const inStrings =
    strings.length > 1 ? ` in ${grouped(strings.length)} strings${layers > 1 ? ` and ${layers} layers` : ''}` : '';
  return `${what}: ${grouped(visited)} of ${grouped(board.cells)} cells${inStrings}, ${claimOf(solution)}`;
}
