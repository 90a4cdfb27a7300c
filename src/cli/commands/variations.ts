import { availableParallelism } from 'node:os';
import { makeBoard } from '../../model/board.js';
import { measure } from '../../model/geometry.js';
import { solveAll } from '../../node/pool.js';
import { saveTour } from '../../node/store/store.js';
import { Printer, writeScene } from '../../node/write/pictures.js';
import { contactSheet } from '../../render/charts/sheet.js';
import { PATTERN_NAMES, type PatternName } from '../../solve/pattern/patterns.js';
import { checkChoice, checkWhole } from '../../support/errors.js';
import { freshSeed } from '../../support/random.js';
import { grouped } from '../../support/words.js';
import type { Command, Given } from '../command.js';
import { BOARD, CHART_FILES, PATTERN, PICTURE, SEARCH } from '../flags.js';
import { chartFile, maskFrom, pictureOptionsFrom, protectInputs, secondsFrom } from '../inputs.js';
import { EXIT, interruptible, notify, print, printJson, table, wasInterrupted } from '../terminal.js';
import { solveOptionsFrom } from './solve.js';

const VARY = {
  count: { takes: 'number', alias: 'n', help: 'How many to make (9, or one for each pattern)' },
  jobs: { takes: 'number', help: 'Threads to use (one for each core)' },
  ...PATTERN,
  pattern: { takes: 'text', help: `all, or some of these with commas between: none, ${PATTERN_NAMES.join(', ')}` },
} as const;

const MOST_VARIATIONS = 400;

type VariationFlags = Given<typeof BOARD & typeof SEARCH & typeof VARY & typeof PICTURE & typeof CHART_FILES>;

function patternsFrom({ pattern, guide }: VariationFlags): (PatternName | undefined)[] {
  if (pattern === undefined) return [guide === undefined ? undefined : 'picture'];
  if (pattern === 'all') return PATTERN_NAMES.filter((name) => name !== 'picture' || guide !== undefined);
  return pattern
    .split(',')
    .map((name) => (name.trim() === 'none' ? undefined : checkChoice('--pattern', name.trim(), PATTERN_NAMES)));
}

async function run(operand: string | undefined, given: VariationFlags): Promise<number> {
  const { notices, atSize: _, ...mask } = await maskFrom(operand, given);
  const flags = { ...given, out: undefined };
  const patterns = patternsFrom(given);
  const count = checkWhole('--count', given.count ?? (patterns.length > 1 ? patterns.length : 9), 1, MOST_VARIATIONS);
  const threads = checkWhole('--jobs', given.jobs ?? availableParallelism(), 1, 256);
  const firstSeed = checkWhole('--seed', given.seed ?? freshSeed(), 0);
  const options = { ...(await solveOptionsFrom(flags)), timeLimit: secondsFrom('--time-limit', given.timeLimit) };
  const printer = await Printer.prepare(makeBoard(mask, options), pictureOptionsFrom(flags));
  const sheet = chartFile(mask, given, `variations-${firstSeed}`);
  if (sheet) protectInputs(sheet, [given.guide, given.photo]);
  const variations = Array.from({ length: count }, (_, i) => {
    const pattern = patterns[i % patterns.length];
    return { seed: firstSeed + Math.floor(i / patterns.length), pattern, center: pattern && given.center };
  });

  const solutions = await interruptible((control) => solveAll({ mask, options }, variations, threads, control));
  const rows = [];
  for (const solution of solutions) {
    const { hash, seed, pattern, visited, upperBound, optimal } = solution;
    rows.push({
      hash,
      seed,
      pattern,
      visited,
      upperBound,
      optimal,
      ...measure(solution),
      file: await saveTour(solution, given.store),
    });
  }
  const pictures = sheet && solutions.length > 0 ? [sheet] : [];
  for (const file of pictures)
    await writeScene(contactSheet(solutions, printer.style, printer.photo), file, 'Variations');
  notify(...notices, ...new Set(solutions.flatMap((solution) => solution.notices)));
  if (given.json) printJson({ variations: rows, files: { pictures } });
  else {
    const lines = rows.map((row) => [
      row.hash,
      String(row.seed),
      row.pattern ?? '-',
      ...[row.visited, row.crossings, row.turns].map(grouped),
    ]);
    print(
      ...table([['hash', 'seed', 'pattern', 'visited', 'crossings', 'turns'], ...lines]),
      ...pictures.map((file) => `Contact sheet: ${file}`),
    );
  }
  if (wasInterrupted()) return EXIT.interrupted;
  if (!given.complete || solutions.every(({ visited, board }) => visited === board.cells)) return EXIT.done;
  notify('Not every variation visits every cell. "tour-art inspect" says why.');
  return EXIT.unmet;
}

export const variationsCommand: Command = {
  name: 'variations',
  operand: 'board',
  summary: 'Make many tours on all cores, with a contact sheet to choose from',
  groups: { Board: BOARD, Search: SEARCH, Variations: VARY, Picture: PICTURE, Files: CHART_FILES },
  examples: [
    ['variations heart.png --closed --pattern all', 'One of each pattern'],
    ['variations star.png --closed --pattern chevron --count 12', 'Twelve seeds of one pattern'],
  ],
  run,
};
