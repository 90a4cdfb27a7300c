import { cellName } from '../../model/cells.js';
import { verdictOn } from '../../model/verdict.js';
import { loadTour } from '../../node/store/store.js';
import { type Command, type Given, required } from '../command.js';
import { STORE } from '../flags.js';
import { numberedGrid, report } from '../report.js';
import { EXIT, notify, print } from '../terminal.js';

async function run(tour: string | undefined, given: Given<typeof STORE>): Promise<number> {
  const { solution, file } = loadTour(required(tour, 'a hash or a file', 'show 9f2c'), given.store);
  if (given.json) report(solution, { tour: file, pictures: [] }, true);
  else {
    // Only the grid is the result, so that it can be piped.
    const { board, strings, hash, seed } = solution;
    notify(
      verdictOn(solution),
      `Hash ${hash}${seed === null ? '' : `, seed ${seed}`}, from ${cellName(board, strings[0].cells[0])}`,
    );
    print(numberedGrid(solution).join('\n'));
  }
  return EXIT.done;
}

export const showCommand: Command = {
  name: 'show',
  operand: 'tour',
  summary: 'Print a saved tour as a numbered grid',
  groups: { Files: STORE },
  examples: [['show 9f2c', 'By the start of its hash']],
  run,
};
