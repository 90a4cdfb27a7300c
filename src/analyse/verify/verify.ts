import { VERIFYING } from '../../model/options/analysis.js';
import { checked } from '../../model/options/option.js';
import { badInput, InputError } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { message, noticed } from '../../support/messages.js';
import { type Listed, listIn } from './cells.js';
import { check, type Verification, type VerifyOptions } from './check.js';
import { readGrids } from './grid.js';
import { readLists, readRecords } from './lists.js';
import { squaresOfPgn } from './pgn.js';
import type { Reading } from './reading.js';

export type { Verification, VerifyOptions };

/** Rows of numbers are grids, unless they only make sense as lists of cells that were wrapped into lines. */
function gridsOrNumbers(grids: readonly Reading[], list: Listed, options: VerifyOptions): Verification[] {
  const asGrids = grids.map((grid) => check(grid, options));
  const isFlat = grids.some(({ mask }) => mask.height === 1 || mask.width === 1);
  let asNumbers: Verification[];
  try {
    asNumbers = readLists(list, options).map((reading) => check(reading, options));
  } catch (error) {
    if (!(error instanceof InputError) || isFlat) throw error;
    return asGrids;
  }
  const grid = asGrids[0];
  const numbers = asNumbers[0];
  if (isFlat) return asNumbers;
  if (grid.valid && numbers.valid && grid.solution.hash !== numbers.solution.hash)
    throw badInput(
      'ambiguous',
      'This is one tour as a numbered grid and another as a list of cell numbers. Give [form grid] or [form numbers].',
    );
  const reach = (result: Verification): number => (result.valid ? Infinity : result.step);
  // A few right steps can be chance.
  if (reach(numbers) > reach(grid) + 4) return asNumbers;
  const hint = message(
    'advice',
    'Read as a numbered grid. If these are the numbers of the cells in order, give [form numbers].',
  );
  return asGrids.map((each) => (each.valid ? each : { ...each, ...noticed([...each.messages, hint]) }));
}

/** Checks each tour in a text, as people paste them: numbered grids, chess names, coordinate pairs or cell numbers. */
export function verifyAll(pasted: string, given: VerifyOptions = {}): Verification[] {
  if (pasted.length > LIMITS.pastedLetters)
    throw badInput('over-limit', 'This text is over the limit of {limit} million characters. Check it in parts.', {
      limit: LIMITS.pastedLetters / 1e6,
    });
  let numbers = 0;
  for (const run = /\d+/g; run.test(pasted); ) numbers++;
  if (numbers > LIMITS.pastedNumbers)
    throw badInput(
      'over-limit',
      'This text has {numbers} numbers, over the limit of {limit}. Check it in parts, or as a saved tour.',
      { numbers, limit: LIMITS.pastedNumbers },
    );
  const plain = pasted.normalize('NFKC');
  const text = squaresOfPgn(plain) ?? plain;
  const options = { ...given, ...checked(VERIFYING, given) };
  const { form } = options;
  let readings = form === 'grid' ? readGrids(text, options) : readRecords(text, options);
  if (!readings && form !== 'grid') {
    const list = listIn(text, form);
    const grids = form === undefined && (list?.form ?? 'numbers') === 'numbers' ? readGrids(text, options) : undefined;
    if (grids && list) return gridsOrNumbers(grids, list, options);
    readings = grids ?? (list && readLists(list, options));
  }
  if (readings) return readings.map((reading) => check(reading, options));
  throw badInput(
    'unreadable',
    'No tour can be read from this. Give a numbered grid, chess names, x,y pairs or cell numbers; [form] says which.',
  );
}

/** Checks a pasted tour. Of several in one text, it gives the first that is wrong, or else the first, and says so. */
export function verify(pasted: string, given: VerifyOptions = {}): Verification {
  const all = verifyAll(pasted, given);
  const index = Math.max(
    0,
    all.findIndex(({ valid }) => !valid),
  );
  const told = message('left-out', 'This is tour {number} of the {count} in the text.', {
    number: index + 1,
    count: all.length,
  });
  return all.length === 1 ? all[0] : { ...all[index], ...noticed([...all[index].messages, told]) };
}
