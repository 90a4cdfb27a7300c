import { join } from 'node:path';
import { type KitOptions, shoppingList } from '../../kit/plan.js';
import { DEFAULT_STORE, loadTour, tourPath } from '../../node/store/store.js';
import { writeKit } from '../../node/write/kit.js';
import { stemFor } from '../../support/names.js';
import { type Command, type Given, only, required } from '../command.js';
import { PICTURE, STORE } from '../flags.js';
import { protectInputs } from '../inputs.js';
import { EXIT, fields, notify, print, printable, printJson } from '../terminal.js';

const KIT = {
  width: { takes: 'text', help: 'From the leftmost nail to the rightmost, such as 1m or 24in' },
  pitch: { takes: 'text', help: 'From one nail to the next, in place of --width' },
  nailSize: { takes: 'text', help: "The diameter of a nail's shank (1.5mm)" },
  headSize: { takes: 'text', help: 'The diameter of its head (twice the shank)' },
  threadSize: { takes: 'text', help: "The thread's thickness (1mm)" },
  margin: { takes: 'text', help: 'Bare board around the nails (5% of the longer side)' },
  paper: { takes: 'text', help: 'A4 (default), Letter, Legal, A3 or Tabloid' },
  singleSheet: { takes: 'switch', help: "The template on one page of the board's size, for a plotter" },
  style: { takes: 'text', help: "The look of the cover's picture" },
  color: PICTURE.color,
  palette: PICTURE.palette,
} as const;

const KIT_FILES = {
  out: {
    takes: 'list',
    alias: 'o',
    help: 'The .pdf, the .html player, or both; a PDF alone gets its player beside it',
  },
  ...STORE,
} as const;

async function run(tour: string | undefined, given: Given<typeof KIT & typeof KIT_FILES>): Promise<number> {
  const { solution, file } = loadTour(required(tour, 'a hash or a file', 'kit 9f2c --width 60cm'), given.store);
  const { hash, board, visited } = solution;
  const named = given.out ?? [join(given.store ?? DEFAULT_STORE, `${stemFor(board.name, hash)}-kit.pdf`)];
  const [pdf, html] = [/\.pdf$/i, /\.html$/i].map((extension) => named.find((name) => extension.test(name)));
  const player = html ?? pdf?.replace(/\.pdf$/i, '-player.html');
  const files = [...new Set([...named, ...(player ? [player] : [])])];
  for (const name of files) protectInputs(name, [file]);
  const plan = await writeKit(solution, files, only(KIT, given) as KitOptions);
  // The advice must work as typed, also for a tour from elsewhere.
  const source = file === tourPath(hash) ? hash : JSON.stringify(file);
  const warnings = plan.warnings.map((warning) => warning.replace(`render ${hash}`, () => `render ${source}`));
  notify(...warnings.map((warning) => `Warning: ${warning}`));
  if (given.json) {
    const { pitch, leastPitch, margin, boardWidth, boardHeight, hours } = plan;
    const thread = plan.strings.map(({ need }) => need);
    printJson({
      hash,
      nails: visited,
      unit: 'mm',
      pitch,
      leastPitch,
      margin,
      boardWidth,
      boardHeight,
      thread,
      hours,
      warnings,
      files: { kit: pdf, player },
    });
  } else {
    const written = files.map((name): [string, string] => [/\.pdf$/i.test(name) ? 'Kit' : 'Player', name]);
    print(printable(`Kit for ${board.name ?? 'tour'} ${hash}`), ...fields([...shoppingList(plan), ...written]));
  }
  return EXIT.done;
}

export const kitCommand: Command = {
  name: 'kit',
  operand: 'tour',
  summary: "Write the maker's kit: shopping list, template, steps and winding player",
  groups: { Kit: KIT, Files: KIT_FILES },
  examples: [
    ['kit 9f2c --width 60cm', 'A piece 60 cm wide, on A4'],
    ['kit 9f2c --pitch 3/4in --paper Letter', 'In inches'],
  ],
  run,
};
