import { spawnSync } from 'node:child_process';
import { GCProfiler } from 'node:v8';
import { graphOf } from '../dist/graph/graph.js';
import { rectangle, solve } from '../dist/index.js';
import { makeBoard } from '../dist/model/board.js';
import { Random } from '../dist/support/random.js';
import { tieRuleFor } from '../dist/warnsdorff/attempts.js';
import { Walker } from '../dist/warnsdorff/walk.js';
import { awkward, heart, shapes, speckled } from './boards.js';
import { command, HEADLINE, overStartUp, report, reportTime, saved, timed } from './measure.js';

function perMove(side) {
  const board = makeBoard(rectangle(side, side));
  const random = new Random(1);
  const walker = new Walker(graphOf(board), tieRuleFor(board), random);
  const walks = () => {
    let moves = 0;
    for (; moves < 5_000_000; moves += walker.length) {
      walker.reset();
      walker.walk(random.below(board.cells));
    }
    return moves;
  };
  walks();
  const collections = new GCProfiler();
  const heap = process.memoryUsage().heapUsed;
  collections.start();
  const { result: moves, seconds } = timed(walks);
  const used = (at) => at.heapStatistics.usedHeapSize;
  const freed = collections
    .stop()
    .statistics.reduce((sum, { beforeGC, afterGC }) => sum + used(beforeGC) - used(afterGC), 0);
  return { nanoseconds: (1e9 * seconds) / moves, bytes: (process.memoryUsage().heapUsed - heap + freed) / moves };
}

export function walk() {
  reportTime(HEADLINE, HEADLINE, 12, 21);
  reportTime('  with --pattern none --style string', `${HEADLINE} --pattern none --style string`, 7.5, 21);
  const [small, large] = [perMove(32), perMove(1000)];
  report('a move on a thousand cells', small.nanoseconds, { unit: ' ns' });
  report('  on a million, over that', large.nanoseconds / small.nanoseconds, { most: 4 });
  report('  bytes allocated a move', Math.max(small.bytes, large.bytes), { unit: ' B', most: 0.5 });
}

const PEER = `
  const { default: Game } = await import(process.argv[1]);
  const { width, height, on } = JSON.parse(process.argv[2]);
  const game = new Game({ rows: height, cols: width, disabledIndexes: on.flatMap((cell, id) => (cell ? [] : [id])), players: [{ name: 'a', moveIndexes: [] }], gameMode: 'Open' });
  game.move(on.indexOf(1));
  game.solve();
  console.log(game.players[0].moveIndexes.length);`;

async function peer(masks) {
  const shares = [];
  for (const mask of masks) {
    const board = JSON.stringify({ width: mask.width, height: mask.height, on: [...mask.on] });
    const { status, stdout } = spawnSync(
      process.execPath,
      ['--input-type=module', '-e', PEER, import.meta.resolve('knightstour'), board],
      { timeout: 2000, encoding: 'utf8' },
    );
    if (status === 0) shares.push(Number(stdout) / (await solve(mask, { seed: 1, strings: 1 })).visited);
  }
  report(`knightstour finished within 2 s, of the ${masks.length} smallest`, shares.length);
  if (shares.length > 0)
    report("  its open tours' mean share of repair's", (100 * shares.reduce((a, b) => a + b)) / shares.length, {
      unit: '%',
    });
}

/** What each solver reached when these floors were set. The seeds are fixed, so any fall is a change in the code. */
const FLOORS = {
  'closed, warnsdorff': { share: 90.5, atBound: 26 },
  'closed, repair': { share: 100, atBound: 68 },
  'open, warnsdorff': { share: 93.3, atBound: 40 },
  'open, repair': { share: 100, atBound: 68 },
};

export async function quality() {
  const masks = await shapes();
  for (const closed of [true, false]) {
    for (const solver of ['warnsdorff', 'repair']) {
      const shares = [];
      for (const mask of masks) {
        const { upperBound } = await solve(mask, { closed, seed: 1, pattern: 'none' });
        shares.push((await solve(mask, { closed, solver, seed: 1, pattern: 'none' })).visited / upperBound);
      }
      const label = `${closed ? 'closed' : 'open'}, ${solver}`;
      report(
        `${label}: mean share of the bound on ${masks.length} shapes`,
        (100 * shares.reduce((a, b) => a + b)) / masks.length,
        { unit: '%', least: FLOORS[label].share },
      );
      report('  boards at the bound', shares.filter((share) => share === 1).length, { least: FLOORS[label].atBound });
    }
  }
  await peer(masks.toSorted((a, b) => a.on.length - b.on.length).slice(0, 20));
}

export async function scale() {
  const small = [...(await shapes()), speckled(70, 0.5), speckled(60, 0.7), speckled(90, 0.35)];
  const tries = [];
  for (const mask of small) {
    for (const closed of [true, false]) {
      const begun = performance.now();
      await solve(mask, { closed, seed: 1, pattern: 'none' });
      tries.push({ mask, closed, ms: performance.now() - begun });
    }
  }
  const slowest = tries.sort((a, b) => b.ms - a.ms).slice(0, 4);
  const ratios = slowest.map(({ mask, closed }) =>
    overStartUp(`${saved('slow', mask)} --seed 1 --pattern none --style string${closed ? ' --closed' : ''}`),
  );
  report('slowest board of up to 3,000 cells, over node -e 0', Math.max(...ratios), { most: 30 });

  const runs = [120, 380, 1200].map((side) =>
    command(`${saved('big', heart(side))} --closed --seed 1 --pattern none --no-picture`),
  );
  report('ten times the cells: 10,000 to 100,000', runs[1].seconds / runs[0].seconds, { most: 15 });
  report('  100,000 to a million', runs[2].seconds / runs[1].seconds, { most: 15 });
  report(runs[2].stdout.match(/[\d,]+ nails/)[0], runs[2].seconds, { unit: ' s' });
  report('  memory', Math.round(runs[2].megabytes), { unit: ' MB', most: 600 });
  const million = `${saved('big', heart(1200))} --closed --seed 1 --pattern none --no-picture`;
  report('  time over node -e 0', overStartUp(million, 3), { most: 110 });
  for (const [name, mask] of Object.entries(awkward())) {
    const { seconds: taken, stdout } = command(
      `${saved('odd', mask)} --closed --seed 1 --pattern none --no-picture --json`,
    );
    const { visited, upperBound } = JSON.parse(stdout);
    report(`${name}: ${visited} of a bound of ${upperBound}`, taken, { unit: ' s' });
    report('  share of the bound', (100 * visited) / upperBound, {
      unit: '%',
      least: name === 'speckled, 50% on' ? 85 : 99.9,
    });
  }
}
