import { makeBoard } from '../../model/board.js';
import { BOARD } from '../../model/options/board.js';
import { FILES } from '../../model/options/files.js';
import { PICTURE, PRINT } from '../../model/options/look.js';
import { checked } from '../../model/options/option.js';
import { PATTERN, RUNNING, SEARCH } from '../../model/options/search.js';
import { prepareOutput } from '../../node/files.js';
import type { FileGuard } from '../../node/guard.js';
import { tourPath } from '../../node/store/folder.js';
import { saveArtwork } from '../../node/store/save.js';
import { solve } from '../../solve/solve.js';
import type { Command, Flags } from '../command.js';
import { maskFrom, patternOptionsFrom } from '../inputs.js';
import { type PictureFlags, picturesFor } from '../outputs.js';
import { report } from '../report.js';
import { EXIT, interruptible, notify, wasInterrupted } from '../terminal.js';

type SolveFlags = Flags<typeof BOARD & typeof SEARCH & typeof PATTERN & typeof RUNNING> & PictureFlags;

async function run([operand]: readonly string[], given: SolveFlags, guard: FileGuard): Promise<number> {
  const mask = await maskFrom(operand, given, guard);
  const board = makeBoard(mask, given);
  const options = { ...checked(SEARCH, given), ...(await patternOptionsFrom(given)) };
  const pictures = await picturesFor({ board }, given, guard);
  prepareOutput(tourPath('', given.store));
  const solution = await interruptible((control) => solve(board, { ...options, ...control }), given.timeLimit);
  const planned = pictures.plan(solution);
  const { artwork, tour, file } = await saveArtwork(planned.artwork, given.store);
  await pictures.draw(artwork, planned.files);
  notify(...mask.messages, ...artwork.messages);
  report(artwork, { tour, artwork: file, pictures: planned.files }, given.json);
  if (wasInterrupted()) {
    notify('Interrupted. The best tour so far was saved.');
    return EXIT.interrupted;
  }
  return given.complete && artwork.visited < artwork.board.cells ? EXIT.unmet : EXIT.done;
}

export const solveCommand: Command = {
  name: '$0',
  operands: ['board'],
  summary: 'Find the longest tour of an image, a text grid or a rectangle; save it and draw it',
  groups: {
    Board: BOARD,
    Search: { ...SEARCH, ...RUNNING },
    Pattern: PATTERN,
    Picture: PICTURE,
    Print: PRINT,
    Files: FILES,
  },
  examples: [
    ['heart.png --closed --attempts 1000', 'A closed tour of the sample heart'],
    ['heart.png --closed --pattern chevron --symmetry mirror', 'With a pattern'],
    ['logo.svg --cells 48 --inside', 'Your own shape, with its gaps kept clear'],
    ['--text "I ♥ U" --closed --style gold', 'Lettering, one string a letter'],
    ['8x8 --style diagram --numbers', 'A numbered chessboard'],
  ],
  run,
};
