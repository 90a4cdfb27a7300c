import { countTours } from '../../analyse/exact/count.js';
import { type Estimate, estimateTours } from '../../analyse/exact/estimate.js';
import { COUNTING } from '../../model/options/analysis.js';
import { PLAIN_BOARD } from '../../model/options/board.js';
import { STORE } from '../../model/options/files.js';
import { type Flags, noEffectNotices } from '../../model/options/option.js';
import { RUNNING } from '../../model/options/search.js';
import type { FileGuard } from '../../node/files/guard.js';
import { badInput } from '../../support/errors.js';
import { grouped } from '../../support/words.js';
import type { Command } from '../command.js';
import { maskFrom } from '../inputs.js';
import { EXIT, interruptible, notify, print, printJson, wasInterrupted } from '../terminal.js';

const COUNT = { ...COUNTING, ...RUNNING, json: STORE.json } as const;

/** From a logarithm, as the number itself may be too large for a double. */
function scientific(log10: number, digits: number): string {
  if (log10 === -Infinity) return '0';
  const [mantissa, carry] = (10 ** (log10 - Math.floor(log10))).toExponential(digits).split('e');
  return `${mantissa}e${Math.floor(log10) + Number(carry)}`;
}

function reportEstimate({ log10, relativeError, samples, seed }: Estimate, what: string, json?: boolean): void {
  const errorLog = log10 + Math.log10(relativeError);
  if (log10 === -Infinity && samples > 0)
    notify('No sample was a tour, so this says little: there may be none, or too few to meet by chance.');
  if (relativeError > 0.2)
    notify(
      'A few samples carry most of the weight, so the estimate and its error may both be far too low. Raise --samples.',
    );
  if (json) {
    const rest = JSON.stringify({ log10, relativeError, samples, seed }).slice(1);
    print(`{"exact":false,"estimate":${scientific(log10, 8)},"standardError":${scientific(errorLog, 5)},${rest}`);
  } else {
    print(
      `About ${scientific(log10, 3)} ${what}`,
      `  standard error ${scientific(errorLog, 1)} (${(100 * relativeError).toFixed(2)}%), from ${grouped(samples)} samples, seed ${seed}`,
    );
  }
}

async function run(
  [board]: readonly string[],
  given: Flags<typeof PLAIN_BOARD & typeof COUNT>,
  guard: FileGuard,
): Promise<number> {
  if (!given.estimate && given.samples !== undefined)
    throw badInput('missing', '[samples] is for an estimate. Add [estimate].');
  const mask = await maskFrom(board, given, guard);
  const tally = given.estimate ? estimateTours : countTours;
  const result = await interruptible<Estimate | bigint | undefined>(
    (control) => tally(mask, { ...given, ...control }),
    given.timeLimit,
  );
  const what = given.closed ? 'closed tours, each counted once' : 'open tours, counting both directions';
  notify(...mask.messages, ...noEffectNotices(COUNTING, given));
  if (result === undefined)
    notify(`Stopped before there was a result.${given.estimate ? '' : ' --estimate is quicker.'}`);
  else if (typeof result !== 'bigint') reportEstimate(result, what, given.json);
  else if (given.json) printJson({ exact: true, count: String(result) });
  else print(`${grouped(result)} ${what}`);
  return wasInterrupted() ? EXIT.interrupted : result === undefined ? EXIT.unmet : EXIT.done;
}

export const countCommand: Command = {
  name: 'count',
  operands: ['board'],
  summary: 'Count the complete tours exactly, or estimate their number',
  groups: { Board: PLAIN_BOARD, Count: COUNT },
  examples: [
    ['count 6x8 --closed', 'Exactly'],
    ['count 8x8 --closed --estimate', 'Where a board is too wide for that'],
  ],
  run,
};
