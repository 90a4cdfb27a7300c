import { counted, grouped } from '../support/words.js';
import type { Artwork } from './artwork.js';
import { cellName, parseCell } from './cells.js';
import type { TourRequest } from './request.js';
import { layerCount } from './tour.js';

/** The limits that a request put on a tour besides closing it, in words that follow "tour". */
export function conditionsOf({ board, request = {} }: Pick<Artwork, 'board' | 'request'>): string {
  const { closed, start, end, strings, symmetry, axis } = request;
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

/** What is proved of a tour that leaves cells out. It claims the longest only where the bound is met. */
export function proofOf(artwork: Artwork): string | undefined {
  const { board, visited, upperBound, optimal, request } = artwork;
  if (visited === board.cells || request?.portrait) return undefined;
  const rivals = request
    ? `${kindOf(request)}${conditionsOf(artwork)}`
    : upperBound === board.cells
      ? 'tour'
      : 'answer to its request';
  return optimal
    ? `The longest possible: no ${rivals} visits more`
    : `The longest found: no ${rivals} visits more than ${grouped(upperBound)}`;
}

/** What was made, in one line. */
export function summaryOf(artwork: Artwork): string {
  const { board, strings, visited, request } = artwork;
  const of = board.name ? ` of ${board.name}` : '';
  if (request?.portrait) {
    const lines = strings.length === 1 ? 'one closed line' : `${grouped(strings.length)} closed lines`;
    return `Portrait${of}: ${lines}, on ${board.width} × ${board.height} cells`;
  }
  const closed = strings.filter((string) => string.closed).length;
  const form = closed === strings.length ? 'closed' : closed === 0 ? 'open' : 'mixed';
  const isComplete = visited === board.cells;
  const what = isComplete ? `Complete ${form}` : form[0].toUpperCase() + form.slice(1);
  const nails = isComplete ? counted(visited, 'nail') : `${grouped(visited)} of ${counted(board.cells, 'nail')}`;
  const layers = layerCount(artwork);
  const inStrings =
    strings.length > 1 ? ` in ${grouped(strings.length)} strings${layers > 1 ? ` and ${layers} layers` : ''}` : '';
  return `${what} tour${of}: ${nails}${inStrings}`;
}
