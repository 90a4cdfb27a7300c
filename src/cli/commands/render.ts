import { loadTour } from '../../node/store.js';
import { type Command, required } from '../command.js';
import { FILES, PICTURE, PRINT } from '../flags.js';
import { type PictureFlags, picturesFrom } from '../inputs.js';
import { report } from '../report.js';
import { EXIT } from '../terminal.js';

async function run(tour: string | undefined, given: PictureFlags): Promise<number> {
  const { solution, file } = loadTour(required(tour, 'a hash or a file', 'render 9f2c -o heart.svg'), given.store);
  const draw = await picturesFrom(solution.board, given, [file]);
  report(solution, { tour: file, pictures: await draw(solution) }, given.json);
  return EXIT.done;
}

export const renderCommand: Command = {
  name: 'render',
  operand: 'tour',
  summary: 'Draw a saved tour, by its hash, its file, or a picture that carries it',
  groups: { Picture: PICTURE, Print: PRINT, Files: FILES },
  examples: [
    ['render 9f2c --style gold --paper A2 -o print.pdf', 'A print'],
    ['render print.png -o again.svg', 'From an exported picture'],
    ['render 9f2c -o winding.gif --duration 8', 'The string being wound'],
  ],
  run,
};
