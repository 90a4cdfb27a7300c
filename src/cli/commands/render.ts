import { loadTour, saveTour } from '../../node/store/store.js';
import { reshape } from '../../solve/pattern/reshape.js';
import { InputError } from '../../support/errors.js';
import { type Command, type Given, required } from '../command.js';
import { FILES, PATTERN, PICTURE, PRINT, SEED, TIME_LIMIT } from '../flags.js';
import { type PictureFlags, patternOptionsFrom, picturesFrom, secondsFrom } from '../inputs.js';
import { report } from '../report.js';
import { EXIT, interruptible, wasInterrupted } from '../terminal.js';

const RESHAPE = { ...PATTERN, seed: SEED, timeLimit: TIME_LIMIT } as const;

async function run(tour: string | undefined, given: Given<typeof RESHAPE> & PictureFlags): Promise<number> {
  const stored = loadTour(required(tour, 'a hash or a file', 'render 9f2c -o heart.svg'), given.store);
  let { solution, file } = stored;
  const options = { ...(await patternOptionsFrom(given)), seed: given.seed };
  const draw = await picturesFrom(solution.board, given, [file, given.guide]);
  if (options.pattern !== undefined) {
    const timeLimit = secondsFrom('--time-limit', given.timeLimit);
    solution = await interruptible((control) => reshape(stored.solution, { ...options, ...control }), timeLimit);
    file = await saveTour(solution, given.store);
  } else if ([given.center, given.effort, given.seed, given.timeLimit].some((value) => value !== undefined)) {
    throw new InputError(
      '--center, --effort, --seed and --time-limit change nothing in a saved tour. Give --pattern as well.',
    );
  }
  report(solution, { tour: file, pictures: await draw(solution) }, given.json);
  return wasInterrupted() ? EXIT.interrupted : EXIT.done;
}

export const renderCommand: Command = {
  name: 'render',
  operand: 'tour',
  summary: 'Draw a saved tour, by its hash, its file, or a picture that carries it',
  groups: { Picture: PICTURE, Print: PRINT, 'Pattern (saves a new tour)': RESHAPE, Files: FILES },
  examples: [
    ['render 9f2c --style gold --paper A2 -o print.pdf', 'A print'],
    ['render print.png -o again.svg', 'From an exported picture'],
    ['render 9f2c -o winding.gif --duration 8', 'The string being wound'],
    ['render 9f2c --pattern taut', 'The same nails, with a turn at each'],
  ],
  run,
};
