import { readMask, solve } from '../dist/index.js';
import { command, report, reportTime } from './measure.js';

/** In cells, from OEIS A003192 and A157416. */
const RECORDS = { open: { 6: 18, 7: 25, 8: 36, 9: 48 }, closed: { 7: 24, 8: 32, 9: 42, 10: 54 } };
const SEEDS = [1, 2, 3, 4, 5];

async function lengths(name, options) {
  const mask = await readMask(name);
  const found = [];
  for (const seed of SEEDS) found.push((await solve(mask, { uncrossed: true, seed, ...options })).visited);
  return found;
}

export async function uncrossed() {
  for (const [kind, records] of Object.entries(RECORDS)) {
    for (const [side, record] of Object.entries(records)) {
      const found = await lengths(`${side}x${side}`, { closed: kind === 'closed', effort: side < 10 ? 1 : 5 });
      report(
        `${side} × ${side}, ${kind}: seeds of 5 that reach the record`,
        found.filter((cells) => cells >= record).length,
        { least: 5 },
      );
    }
  }
  report('the heart of 626 cells: fewest visited in 5 seeds', Math.min(...(await lengths('heart', { closed: true }))), {
    least: 430,
  });
  reportTime('  time', 'heart --closed --uncrossed', 75);
  const [small, large] = [32, 100].map((side) => command(`${side}x${side} --closed --uncrossed --no-picture`).seconds);
  report('ten times the cells, from 1,024', large / small, { most: 12 });
}

/** In moves, the best known. */
const LARGE_RECORDS = { open: { 11: 76, 12: 94, 13: 113, 14: 135 }, closed: { 11: 70, 12: 86, 13: 106, 14: 126 } };

export function records() {
  for (const [kind, bySide] of Object.entries(LARGE_RECORDS)) {
    for (const [side, record] of Object.entries(bySide)) {
      const flags = `--uncrossed --effort 10 --seed 1 --no-picture --json${kind === 'closed' ? ' --closed' : ''}`;
      const { seconds, stdout } = command(`${side}x${side} ${flags}`);
      const moves = JSON.parse(stdout).visited - Number(kind === 'open');
      report(`${side} × ${side}, ${kind}: moves, against a record of ${record}`, moves, { least: record - 2 });
      report('  time', seconds, { unit: ' s', most: 60 });
    }
  }
}
