import { grouped } from '../support/words.js';
import type { Solution } from './solution.js';

/** One sentence on how good a tour is. It claims the longest only where the bound is met. */
export function verdictOn({ board, strings, visited, upperBound, optimal, symmetry }: Solution): string {
  const closed = strings.filter((string) => string.closed).length;
  const form = closed === strings.length ? 'closed' : closed === 0 ? 'open' : 'mixed';
  const what = `${visited === board.cells ? 'Complete' : 'Partial'} ${form} tour${board.name ? ` of ${board.name}` : ''}`;
  const inStrings = strings.length > 1 ? ` in ${grouped(strings.length)} strings` : '';
  const proof = optimal ? 'the longest possible' : `no tour can visit more than ${grouped(upperBound)}`;
  const proviso = symmetry && visited < board.cells ? ' with this symmetry' : '';
  return `${what}: ${grouped(visited)} of ${grouped(board.cells)} cells${inStrings}, ${proof}${proviso}`;
}
