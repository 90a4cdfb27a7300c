import { makeBoard } from '../../model/board.js';
import type { Solution } from '../../model/solution.js';
import { rectangleTheorem } from '../../model/theorems.js';
import { prepareOutput } from '../../node/files.js';
import { saveTour, tourPath } from '../../node/store/store.js';
import { type SolveOptions, solve } from '../../solve/solve.js';
import { grouped } from '../../support/words.js';
import { type Command, type Given, only } from '../command.js';
import { BOARD, FILES, PATTERN, PICTURE, PRINT, SEARCH } from '../flags.js';
import { maskFrom, type PictureFlags, patternOptionsFrom, picturesFrom, secondsFrom } from '../inputs.js';
import { report } from '../report.js';
import { EXIT, interruptible, notify, wasInterrupted } from '../terminal.js';

export type SolveFlags = Given<typeof BOARD & typeof SEARCH & typeof PATTERN> & PictureFlags;

export async function solveOptionsFrom(given: SolveFlags): Promise<SolveOptions> {
  const { timeLimit: _, ...search } = only(SEARCH, given);
  return { ...search, ...(await patternOptionsFrom(given)), piece: given.piece, inside: given.inside } as SolveOptions;
}

function whyIncomplete({ board, upperBound, visited, symmetry }: Solution, given: SolveFlags): string {
  const theorem = rectangleTheorem(board, given.closed ?? false);
  const kind = `complete ${symmetry ? 'symmetric ' : ''}${given.closed ? 'closed ' : ''}tour`;
  if (theorem?.possible === false) return `A ${kind} is impossible: ${theorem.reason}.`;
  if (upperBound < board.cells) {
    return `A ${kind} is impossible: at most ${grouped(upperBound)} of ${grouped(board.cells)} cells can be visited. "tour-art inspect" says why, and --fix mends the mask.`;
  }
  return `No ${kind} was found; the best has ${grouped(visited)} cells. Try another --seed or a higher --effort.`;
}

async function run(board: string | undefined, given: SolveFlags): Promise<number> {
  const mask = await maskFrom(board, given);
  const options = await solveOptionsFrom(given);
  const timeLimit = secondsFrom('--time-limit', given.timeLimit);
  const draw = await picturesFrom(makeBoard(mask, options), given, [board, given.font, given.guide]);
  prepareOutput(tourPath('', given.store));
  const solution = await interruptible((control) => solve(mask, { ...options, ...control }), timeLimit);
  const tour = await saveTour(solution, given.store);
  const pictures = await draw(solution);
  notify(...mask.notices, ...solution.notices);
  report(solution, { tour, pictures }, given.json);
  if (wasInterrupted()) {
    notify('Interrupted. The best tour so far was saved.');
    return EXIT.interrupted;
  }
  if (solution.visited === solution.board.cells) return EXIT.done;
  if (given.complete || rectangleTheorem(solution.board, given.closed ?? false)?.possible === false)
    notify(whyIncomplete(solution, given));
  return given.complete ? EXIT.unmet : EXIT.done;
}

export const solveCommand: Command = {
  name: '$0',
  operand: 'board',
  summary: 'Find the longest tour of an image, a text grid or a rectangle; save it and draw it',
  groups: { Board: BOARD, Search: SEARCH, Pattern: PATTERN, Picture: PICTURE, Print: PRINT, Files: FILES },
  examples: [
    ['heart.png --closed --attempts 1000', 'A closed tour of the sample heart'],
    ['heart.png --closed --pattern chevron --symmetry mirror', 'With a pattern'],
    ['logo.svg --cells 48 --inside', 'Your own shape, with its gaps kept clear'],
    ['--text "I ♥ U" --closed --style gold', 'Lettering, one string a letter'],
    ['8x8 --style diagram --numbers', 'A numbered chessboard'],
  ],
  run,
};
