import { EDITION, EDITION_PRINT } from '../../make/edition/options.js';
import type { STORE } from '../../model/options/files.js';
import type { Flags } from '../../model/options/option.js';
import type { EditionOptions } from '../../node/library/edition.js';
import { commandVoice } from '../../support/flags.js';
import { worded } from '../../support/messages.js';
import { counted, grouped, quoted } from '../../support/words.js';
import type { Command } from '../command.js';
import { EXIT, interruptible, notify, print, printable, printJson, table, wasInterrupted } from '../terminal.js';
import { MAKING } from './solve.js';

async function run([operand]: readonly string[], given: EditionOptions & Flags<typeof STORE>): Promise<number> {
  const { writeEdition } = await import('../../node/library/edition.js');
  const edition = await interruptible((control) => writeEdition(operand, { ...given, ...control }), given.timeLimit);
  const { count, seed, prints, table: listed } = edition;
  const failures = edition.failures.map(({ problem, isBadInput: _, ...place }) => ({
    ...place,
    problem: worded(problem, commandVoice()),
  }));
  notify(
    ...edition.messages,
    ...failures.map(
      ({ number, row, entry, problem }) => `${row ? `Row ${row}, ${quoted(entry)}` : `Print ${number}`}: ${problem}`,
    ),
  );
  if (given.json) printJson({ count, seed, prints, failures, files: { table: listed } });
  else if (prints.length > 0) {
    const lines = prints.map(({ number, id, seed: own, nails, files }) => [
      `${number}/${count}`,
      id,
      String(own),
      grouped(nails),
      files.join('  '),
    ]);
    print(
      ...table([['print', 'id', 'seed', 'nails', 'file'], ...lines]),
      printable(`${grouped(prints.length)} of ${counted(count, 'print')}, listed in ${listed}`),
    );
  }
  if (wasInterrupted()) return EXIT.interrupted;
  return edition.failures.some(({ isBadInput }) => isBadInput)
    ? EXIT.badInput
    : failures.length > 0
      ? EXIT.unmet
      : EXIT.done;
}

export const editionCommand: Command = {
  name: 'edition',
  operands: ['board'],
  summary: 'Write numbered prints that all differ, or one for each name or file in a list, on all cores',
  groups: {
    Edition: EDITION,
    ...MAKING,
    Print: EDITION_PRINT,
  },
  examples: [
    ['edition heart --closed --pattern rings --count 20 --paper A3 --format pdf', 'Twenty prints, no two alike'],
    ['edition heart --closed --list guests.txt --caption-font script --paper A6', 'A heart for each name'],
    ['edition --list names.txt --closed --style gold', 'Each name as lettering, and each file as a shape'],
  ],
  run,
};
