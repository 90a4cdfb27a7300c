import { type Board, boundsOf } from './board.js';

export interface Verdict {
  readonly possible: boolean;
  readonly reason: string;
}

/** What is published about complete knight's tours of a rectangle; nothing for other boards and pieces. */
export function rectangleTheorem(board: Board, closed: boolean): Verdict | undefined {
  const { width, height } = boundsOf(board);
  if (board.wrap || board.cells !== width * height || String(board.piece) !== '1,2') return undefined;
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  if (!closed) {
    if (short < 5) return undefined;
    return { possible: true, reason: 'every rectangle at least 5 cells wide has one (Cull and de Curtins)' };
  }
  const no = (why: string): Verdict => ({ possible: false, reason: `${why} (Schwenk's theorem)` });
  if (short <= 2) return no(`a knight cannot turn back on a board ${short} wide`);
  if (short % 2 === 1 && long % 2 === 1) return no('both sides are odd, so the two colours differ in number');
  if (short === 4)
    return no('on a board 4 wide, a loop that alternates outer and inner rows meets only one colour of each');
  if (short === 3 && long <= 8) return no(`on 3 × ${long} the moves forced at the ends close shorter loops`);
  return { possible: true, reason: `every rectangle of these sides has one (Schwenk's theorem)` };
}
