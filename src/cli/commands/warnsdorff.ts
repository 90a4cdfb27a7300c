import type { Rates } from '../../analyse/study/rates.js';
import { findDeadEnds, studyRule } from '../../analyse/study/study.js';
import { CHART_FILES, INSPECT_FILES } from '../../formats/options.js';
import { type Mask, pointOf } from '../../model/board.js';
import { cellName } from '../../model/cells.js';
import { STUDYING } from '../../model/options/analysis.js';
import { PLAIN_BOARD } from '../../model/options/board.js';
import { type Flags, noEffectNotices } from '../../model/options/option.js';
import { TIE_BREAKS } from '../../model/options/search.js';
import type { FileGuard } from '../../node/files/guard.js';
import { saveArtwork } from '../../node/store/save.js';
import { heatMap, percent } from '../../render/charts/heat-map.js';
import { sceneOf } from '../../render/compose.js';
import type { Scene } from '../../render/scene.js';
import { grouped } from '../../support/words.js';
import type { Command } from '../command.js';
import { maskFrom } from '../inputs.js';
import { type ChartWriter, chartWriter } from '../outputs.js';
import { EXIT, interruptible, notify, print, printJson, table, wasInterrupted } from '../terminal.js';

type StudyFlags = Flags<typeof PLAIN_BOARD & typeof STUDYING & typeof CHART_FILES>;

const MOST_NUMBERED = 1000;

async function rates(mask: Mask, writeChart: ChartWriter, given: StudyFlags): Promise<number> {
  const study = await interruptible((control) => studyRule(mask, { ...given, ...control }));
  const { board, seed, attempts, mean, starts } = study;
  if (starts.length === 0) return EXIT.interrupted;
  const [picture] = await writeChart(() => heatMap(study), "Warnsdorff's rule");
  if (given.json) {
    const each = starts.map(({ cell, rates: shares }) => ({ start: pointOf(board, cell), ...shares }));
    printJson({ seed, attempts, mean, starts: each, files: { pictures: picture ? [picture] : [] } });
    return EXIT.done;
  }
  const row = (name: string, shares: Rates): string[] => [
    name,
    ...TIE_BREAKS.map((tieBreak) => `${percent(shares[tieBreak])}%`.padStart(6)),
  ];
  const rows = [
    ['start', ...TIE_BREAKS.map((name) => name.padStart(6))],
    ...starts.map((start) => row(cellName(board, start.cell), start.rates)),
    row('mean', mean),
  ];
  print(
    table(rows).join('\n'),
    `Complete walks of ${grouped(attempts)} from each start, seed ${seed}`,
    ...(picture ? [`Heat map: ${picture}`] : []),
  );
  return EXIT.done;
}

async function deadEnds(mask: Mask, writeChart: ChartWriter, given: StudyFlags): Promise<number> {
  const { board, seed, starts } = await interruptible((control) => findDeadEnds(mask, { ...given, ...control }));
  const walks = starts.flatMap(({ walk }) => walk ?? []);
  for (const walk of walks) await saveArtwork(walk, given.store);
  const draw = (): Scene => sceneOf(walks[0], { style: 'diagram', numbers: board.cells <= MOST_NUMBERED });
  const pictures = walks.length > 0 ? await writeChart(draw, 'A dead end') : [];
  if (given.json) {
    const each = starts.map(({ cell, deadEnd, walk }) => ({
      start: pointOf(board, cell),
      deadEnd,
      visited: walk?.visited,
      hash: walk?.hash,
    }));
    printJson({ seed, starts: each, files: { pictures } });
  } else {
    const words: Record<string, string> = { none: 'none: every choice of ties succeeds', unknown: 'none found' };
    const rows = starts.map(({ cell, deadEnd, walk }) => [
      cellName(board, cell),
      words[deadEnd] ?? `after ${walk?.visited} of ${board.cells}`,
      walk?.hash ?? '',
    ]);
    print(
      table([['start', 'dead end', 'hash'], ...rows]).join('\n'),
      `Seed ${seed}`,
      ...pictures.map((file) => `Picture of the first: ${file}`),
    );
  }
  return walks.length > 0 ? EXIT.done : EXIT.unmet;
}

async function run([operand]: readonly string[], given: StudyFlags, guard: FileGuard): Promise<number> {
  const mask = await maskFrom(operand, given, guard);
  const writeChart = await chartWriter(mask, given, given.deadEnd ? 'dead-end' : 'warnsdorff', guard);
  const status = await (given.deadEnd ? deadEnds : rates)(mask, writeChart, given);
  notify(
    ...mask.messages,
    ...noEffectNotices({ ...STUDYING, ...(given.deadEnd ? CHART_FILES : INSPECT_FILES) }, given),
  );
  return wasInterrupted() ? EXIT.interrupted : status;
}

export const warnsdorffCommand: Command = {
  name: 'warnsdorff',
  operands: ['board'],
  summary: "Measure how often Warnsdorff's rule succeeds, and find where it fails",
  groups: { Board: PLAIN_BOARD, Study: STUDYING, Files: CHART_FILES },
  examples: [
    ['warnsdorff 8x8', 'A table and a heat map, by start and tie-break'],
    ['warnsdorff 8x8 --dead-end --start d4', 'A walk that obeys the rule and gets stuck'],
  ],
  run,
};
