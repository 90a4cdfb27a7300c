import { basename, extname } from 'node:path';
import type { Verification } from '../../analyse/verify/check.js';
import { type Traits, traitsOf } from '../../analyse/verify/traits.js';
import { maskNamed } from '../../make/read/mask.js';
import type { Artwork } from '../../model/artwork.js';
import { VERIFY_FILES, VERIFYING } from '../../model/options/analysis.js';
import { type Flags, noEffectNotices } from '../../model/options/option.js';
import { layerCount } from '../../model/tour.js';
import { isFile, readInput } from '../../node/files/paths.js';
import { nodeHost } from '../../node/host.js';
import { findStored } from '../../node/store/find.js';
import { DEFAULT_STORE, tourEmbeddedIn, tourIn } from '../../node/store/folder.js';
import { saveArtwork } from '../../node/store/save.js';
import { breakable } from '../../support/breakable.js';
import { badInput, InputError } from '../../support/errors.js';
import { commandVoice } from '../../support/flags.js';
import { type Message, worded } from '../../support/messages.js';
import { counted, grouped, quoted } from '../../support/words.js';
import { type Command, required } from '../command.js';
import { EXIT, fields, notify, print, printable, printJson } from '../terminal.js';

type VerifyFlags = Flags<typeof VERIFYING & typeof VERIFY_FILES>;
type Outcome =
  | Verification
  | ({ form: 'saved'; messages: readonly Message[] } & (
      | { valid: true; solution: Artwork }
      | { valid: false; fault: string; step?: never }
    ));

async function outcomesFor(file: string, given: VerifyFlags): Promise<Outcome[]> {
  const bytes = readInput(file);
  const [{ decodeText }, { verifyAll }] = await Promise.all([
    import('../../support/decode-text.js'),
    import('../../analyse/verify/verify.js'),
  ]);
  const text = decodeText(bytes)?.text;
  const saved = { form: 'saved', messages: noEffectNotices(VERIFYING, given, { readAs: 'saved' }) } as const;
  try {
    const solution = /"format":\s*"tour-art"/.test(text ?? '')
      ? tourIn(bytes, quoted(file))
      : tourEmbeddedIn(bytes, quoted(file));
    if (solution) return [{ valid: true, solution, ...saved }];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [{ valid: false, fault: worded(error, commandVoice()), ...saved }];
  }
  if (text === undefined)
    throw badInput(
      'unreadable',
      '{path} holds no tour. Give text, a saved tour, or a picture that tour-art exported.',
      { path: quoted(file) },
    );
  const board = given.board === undefined ? undefined : await maskNamed(given.board, {}, nodeHost());
  const name = file === '-' ? 'pasted' : basename(file, extname(file));
  return breakable(text.length, () => verifyAll(text, { ...given, board, name }));
}

function traitRows({ symmetry, axes, crossings, magic }: Traits): [string, string][] {
  const named = symmetry.map((name) => (name === 'mirror' ? `mirror (${axes.join(' and ')})` : name));
  const lines = (['rows', 'columns', 'diagonals'] as const).filter((name) => magic[name]).join(', ');
  return [
    ['symmetry', named.join(', ') || 'none'],
    ['crossings', grouped(crossings)],
    ['magic', magic.rows && magic.columns ? `yes: ${lines}` : lines ? `no, only its ${lines}` : 'no'],
  ];
}

/** What is to be said of one tour, as data and as lines. It is saved where that was asked. */
async function findingsOn(
  outcome: Outcome,
  given: VerifyFlags,
): Promise<{ data: { valid: boolean }; lines: string[] }> {
  const { form } = outcome;
  notify(...outcome.messages);
  if (!outcome.valid) {
    const { step, fault } = outcome;
    const data = { valid: false, form, step, fault };
    return { data, lines: [printable(step === undefined ? fault : `Not a tour. Step ${step} is wrong: ${fault}.`)] };
  }
  const { board, id, hash, visited, strings } = outcome.solution;
  const { cells, width, height } = board;
  const closed = strings.every((string) => string.closed);
  const complete = visited === cells;
  const layers = layerCount(outcome.solution);
  const traits = traitsOf(outcome.solution);
  const named = { ...outcome.solution, name: given.name ?? outcome.solution.name };
  const saved = given.save ? await saveArtwork(named, given.store) : undefined;
  notify(...(saved?.artwork.messages ?? []));
  const files = { tour: saved?.tour, artwork: saved?.file };
  const data = {
    valid: true,
    form,
    closed,
    complete,
    layers,
    visited,
    cells,
    width,
    height,
    wrap: board.wrap,
    ...traits,
    id,
    hash,
    files,
  };
  const what = `A ${complete ? 'complete' : 'partial'} ${closed ? 'closed' : 'open'} tour${strings.length > 1 ? ` in ${strings.length} strings` : ''}${layers > 1 ? ` and ${layers} layers` : ''}`;
  const rows = [...traitRows(traits), ...(saved ? Object.entries({ hash, id, saved: saved.file }) : [])];
  return {
    data,
    lines: [`${what}: ${grouped(visited)} of ${counted(cells, 'cell')} on ${width} × ${height}`, ...fields(rows)],
  };
}

async function run([operand]: readonly string[], given: VerifyFlags): Promise<number> {
  const words = required(operand, 'a file, a hash, or - for standard input', 'verify tour.txt');
  const found = isFile(words) ? undefined : findStored(words, given.store ?? DEFAULT_STORE);
  const outcomes = await outcomesFor(found?.entries[0].file ?? words, given);
  notify(...(found?.messages ?? []), ...noEffectNotices(VERIFY_FILES, given));
  const all: Awaited<ReturnType<typeof findingsOn>>[] = [];
  for (const outcome of outcomes) all.push(await findingsOn(outcome, given));
  const wrong = all.filter(({ data }) => !data.valid);

  if (given.json)
    printJson({ ...(wrong[0] ?? all[0]).data, ...(all.length > 1 && { tours: all.map(({ data }) => data) }) });
  else if (all.length === 1) print(...all[0].lines);
  else {
    for (const [index, { lines }] of all.entries()) print(`${index + 1}. ${lines[0]}`, ...lines.slice(1));
    print(`${grouped(all.length - wrong.length)} of ${grouped(all.length)} are tours.`);
  }
  return wrong.length > 0 ? EXIT.unmet : EXIT.done;
}

export const verifyCommand: Command = {
  name: 'verify',
  operands: ['file'],
  summary: 'Check a tour from anywhere: a grid, chess names, pairs or cell numbers',
  groups: { Verify: VERIFYING, Files: VERIFY_FILES },
  examples: [
    ['verify euler.txt --save', 'Check a historical tour, and keep it'],
    ['verify - --board 6x5', 'Paste a list of cell numbers'],
  ],
  run,
};
