import { basename, extname } from 'node:path';
import { type Verification, type VerifyOptions, verify } from '../../analyse/verify/verify.js';
import { decodeText } from '../../mask/table.js';
import type { Solution } from '../../model/solution.js';
import { isFile, readInput } from '../../node/files.js';
import { readMask } from '../../node/read/masks.js';
import { tourEmbeddedIn } from '../../node/store/embed.js';
import { DEFAULT_STORE, fileForHash, saveTour, tourIn } from '../../node/store/store.js';
import { InputError } from '../../support/errors.js';
import { counted, grouped, quoted } from '../../support/words.js';
import { type Command, type Given, only, required } from '../command.js';
import { BOARD, STORE } from '../flags.js';
import { EXIT, fields, notify, print, printable, printJson } from '../terminal.js';

const VERIFY = {
  form: { takes: 'text', help: 'grid, names, pairs or numbers (default: as it looks)' },
  board: { takes: 'text', help: 'The board, such as 8x8 or a mask, where the tour does not show it' },
  base: { takes: 'number', help: 'Whether coordinates and cell numbers count from 0 or 1' },
  numbering: { takes: 'text', help: 'Cell numbers run along rows from the top left, or up columns from a1' },
  piece: BOARD.piece,
  save: { takes: 'switch', help: 'Save the tour, to draw or build it' },
} as const;

type VerifyFlags = Given<typeof VERIFY & typeof STORE>;
type Outcome =
  | Verification
  | { valid: true; solution: Solution; form: 'saved'; notices: [] }
  | { valid: false; fault: string; step?: never; form: 'saved'; notices: [] };

async function outcomeFor(file: string, given: VerifyFlags): Promise<Outcome> {
  const bytes = readInput(file);
  const text = decodeText(bytes);
  try {
    const solution = /"format":\s*"tour-art"/.test(text ?? '')
      ? tourIn(bytes, quoted(file))
      : tourEmbeddedIn(bytes, quoted(file));
    if (solution) return { valid: true, solution, form: 'saved', notices: [] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { valid: false, fault: error.message, form: 'saved', notices: [] };
  }
  if (text === undefined)
    throw new InputError(
      `${quoted(file)} holds no tour. Give text, a saved tour, or a picture that tour-art exported.`,
    );
  const board = given.board === undefined ? undefined : await readMask(given.board);
  const name = file === '-' ? 'pasted' : basename(file, extname(file));
  return verify(text, { ...only(VERIFY, given), board, name } as VerifyOptions);
}

async function run(operand: string | undefined, given: VerifyFlags): Promise<number> {
  const name = required(operand, 'a file, a hash, or - for standard input', 'verify tour.txt');
  const outcome = await outcomeFor(
    isFile(name) ? name : (fileForHash(name, given.store ?? DEFAULT_STORE) ?? name),
    given,
  );
  const { form, notices } = outcome;
  notify(...notices);
  if (!outcome.valid) {
    const { step, fault } = outcome;
    if (given.json) printJson({ valid: false, form, step, fault });
    else print(printable(step === undefined ? fault : `Not a tour. Step ${step} is wrong: ${fault}.`));
    return EXIT.unmet;
  }
  const { board, hash, visited, strings } = outcome.solution;
  const [closed, complete] = [strings.every((string) => string.closed), visited === board.cells];
  const tour = given.save ? await saveTour(outcome.solution, given.store) : undefined;
  if (given.json)
    printJson({
      valid: true,
      form,
      closed,
      complete,
      visited,
      cells: board.cells,
      width: board.width,
      height: board.height,
      hash,
      files: { tour },
    });
  else {
    const what = `A ${complete ? 'complete' : 'partial'} ${closed ? 'closed' : 'open'} tour${strings.length > 1 ? ` in ${strings.length} strings` : ''}`;
    print(
      `${what}: ${grouped(visited)} of ${counted(board.cells, 'cell')} on ${board.width} × ${board.height}`,
      ...(tour
        ? fields([
            ['hash', hash],
            ['saved', tour],
          ])
        : []),
    );
  }
  return EXIT.done;
}

export const verifyCommand: Command = {
  name: 'verify',
  operand: 'file',
  summary: 'Check a tour from anywhere: a grid, chess names, pairs or cell numbers',
  groups: { Verify: VERIFY, Files: STORE },
  examples: [
    ['verify euler.txt --save', 'Check a historical tour, and keep it'],
    ['verify - --board 6x5', 'Paste a list of cell numbers'],
  ],
  run,
};
