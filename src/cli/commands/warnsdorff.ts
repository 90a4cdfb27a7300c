import { deadEndFrom, successRates } from '../../analyse/study/study.js';
import { type Graph, graphOf, placeIn } from '../../graph/graph.js';
import { type Board, makeBoard, pointOf } from '../../model/board.js';
import { cellName, parseCell } from '../../model/cells.js';
import { orderedMoves } from '../../model/leaper.js';
import { solutionOf } from '../../model/solution.js';
import { saveTour } from '../../node/store/store.js';
import { writeScene } from '../../node/write/pictures.js';
import { heatMap, meanRate, percent } from '../../render/charts/heat-map.js';
import { sceneOf } from '../../render/compose.js';
import { checkWhole, InputError } from '../../support/errors.js';
import { freshSeed, Random } from '../../support/random.js';
import { run as drive } from '../../support/steps.js';
import { grouped } from '../../support/words.js';
import { TIE_BREAKS } from '../../warnsdorff/walk.js';
import type { Command, Given } from '../command.js';
import { BOARD, CHART_FILES, ORDER, SEED } from '../flags.js';
import { chartFile, maskFrom } from '../inputs.js';
import { EXIT, interruptible, notify, print, printJson, table, wasInterrupted } from '../terminal.js';

const STUDY = {
  deadEnd: { takes: 'switch', help: 'Find and save walks that obey the rule and still get stuck' },
  start: { takes: 'text', help: 'Only this cell, not every one' },
  attempts: { takes: 'number', help: 'Walks from each cell under each tie-break (1000; fewer on large boards)' },
  closed: { takes: 'switch', help: 'Count only walks that close' },
  order: ORDER,
  seed: SEED,
} as const;

type StudyFlags = Given<typeof BOARD & typeof STUDY & typeof CHART_FILES>;

interface Study {
  readonly board: Board;
  readonly graph: Graph;
  readonly starts: number[];
  readonly seed: number;
  readonly picture?: string;
}

const MOST_STARTS = 20_000;
const DEFAULT_MOVES = 20_000_000;

async function rates({ board, graph, starts, seed, picture }: Study, given: StudyFlags): Promise<number> {
  const affordable = Math.min(1000, Math.ceil(DEFAULT_MOVES / starts.length / board.cells));
  const attempts = checkWhole('--attempts', given.attempts ?? affordable, 1);
  const trials = { attempts, closed: given.closed ?? false, order: given.order, seed };
  const found = await interruptible((control) => drive(successRates(board, graph, starts, trials), control));
  if (found.length === 0) return EXIT.interrupted;
  const cells = starts.map((v) => graph.cell[v]);
  if (picture) await writeScene(heatMap(board, cells, found), picture, "Warnsdorff's rule");
  const mean = Object.fromEntries(TIE_BREAKS.map((tieBreak) => [tieBreak, meanRate(found, tieBreak)]));
  if (given.json) {
    printJson({
      seed,
      attempts,
      mean,
      starts: found.map((rate, i) => ({ start: pointOf(board, cells[i]), ...rate })),
      files: { pictures: picture ? [picture] : [] },
    });
    return EXIT.done;
  }
  const row = (name: string, rate: Record<string, number>): string[] => [
    name,
    ...TIE_BREAKS.map((tieBreak) => `${percent(rate[tieBreak])}%`.padStart(6)),
  ];
  const rows = [
    ['start', ...TIE_BREAKS.map((name) => name.padStart(6))],
    ...found.map((rate, i) => row(cellName(board, cells[i]), rate)),
    row('mean', mean),
  ];
  print(
    table(rows).join('\n'),
    `Complete walks of ${grouped(attempts)} from each start, seed ${seed}`,
    ...(picture ? [`Heat map: ${picture}`] : []),
  );
  return EXIT.done;
}

async function deadEnds({ board, graph, starts, seed, picture }: Study, given: StudyFlags): Promise<number> {
  const results = [];
  const pictures: string[] = [];
  for (const start of starts) {
    const walk = await interruptible((control) =>
      drive(deadEndFrom(board, graph, start, new Random(seed, start)), control),
    );
    if (wasInterrupted()) break;
    if (typeof walk === 'string') {
      results.push({ cell: graph.cell[start], deadEnd: walk });
      continue;
    }
    const solution = solutionOf(
      { board, strings: [{ closed: false, cells: walk.map((v) => graph.cell[v]) }] },
      { seed, upperBound: board.cells },
    );
    await saveTour(solution, given.store);
    results.push({ cell: graph.cell[start], deadEnd: 'found', visited: solution.visited, hash: solution.hash });
    if (!picture || pictures.length > 0) continue;
    await writeScene(sceneOf(solution, { style: 'diagram', numbers: board.cells <= 1000 }), picture, 'A dead end');
    pictures.push(picture);
  }
  if (given.json)
    printJson({
      seed,
      starts: results.map(({ cell, ...rest }) => ({ start: pointOf(board, cell), ...rest })),
      files: { pictures },
    });
  else {
    const words: Record<string, string> = { none: 'none: every choice of ties succeeds', unknown: 'none found' };
    const rows = results.map(({ cell, deadEnd, visited, hash }) => [
      cellName(board, cell),
      words[deadEnd] ?? `after ${visited} of ${board.cells}`,
      hash ?? '',
    ]);
    print(
      table([['start', 'dead end', 'hash'], ...rows]).join('\n'),
      `Seed ${seed}`,
      ...pictures.map((file) => `Picture of the first: ${file}`),
    );
  }
  return results.some(({ hash }) => hash) ? EXIT.done : EXIT.unmet;
}

async function run(operand: string | undefined, given: StudyFlags): Promise<number> {
  const mask = await maskFrom(operand, given);
  const board = makeBoard(mask, given);
  if (given.start === undefined && board.cells > MOST_STARTS) {
    throw new InputError(
      `${grouped(board.cells)} starts are over the limit of ${grouped(MOST_STARTS)}. Give one with --start.`,
    );
  }
  const graph = graphOf(board, orderedMoves(board.piece, given.order));
  const starts =
    given.start === undefined ? Array.from(graph.cell.keys()) : [placeIn(graph.cell, parseCell(board, given.start))];
  const seed = checkWhole('--seed', given.seed ?? freshSeed(), 0);
  const picture = chartFile(mask, given, given.deadEnd ? 'dead-end' : 'warnsdorff');
  const status = await (given.deadEnd ? deadEnds : rates)({ board, graph, starts, seed, picture }, given);
  notify(...mask.notices);
  return wasInterrupted() ? EXIT.interrupted : status;
}

export const warnsdorffCommand: Command = {
  name: 'warnsdorff',
  operand: 'board',
  summary: "Measure how often Warnsdorff's rule succeeds, and find where it fails",
  groups: { Board: BOARD, Study: STUDY, Files: CHART_FILES },
  examples: [
    ['warnsdorff 8x8', 'A table and a heat map, by start and tie-break'],
    ['warnsdorff 8x8 --dead-end --start d4', 'A walk that obeys the rule and gets stuck'],
  ],
  run,
};
