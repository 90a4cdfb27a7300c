import { command, paced, report } from './measure.js';

function count(board, truth, target) {
  const { stdout, seconds } = command(`count ${board} --json`);
  if (JSON.parse(stdout).count !== truth) throw new Error(`${board} has ${truth} tours, but the count gave ${stdout}`);
  report(`count ${board} = ${truth}`, seconds, { unit: ' s', ...target });
}

export function exact() {
  count('3x40 --closed', '11010065269439104');
  count('6x6 --closed', '9862');
  count('6x8 --closed', '55488142');
  count('6x6', '6637920');
  for (const [board, truth] of [
    ['8x8 --closed', 13267364410532n],
    ['8x8', 19591828170979904n],
    ['7x7', 165575218320n],
  ]) {
    const { stdout, seconds } = command(`count ${board} --estimate --seed 1 --json`);
    const { estimate, relativeError } = JSON.parse(stdout);
    report(`estimate ${board}`, seconds, { unit: ' s', most: paced(30) });
    report(
      `  off by (standard error ${(100 * relativeError).toFixed(2)}%)`,
      100 * Math.abs(estimate / Number(truth) - 1),
      { unit: '%', most: 5 },
    );
  }
  report(
    "Kuechmann's 66,005,601 tests",
    command('enumerate 8x8 --start 0,0 --order 56781234 --no-prune --limit 1').seconds,
    { unit: ' s' },
  );
  count('7x8 --closed', '34524432316');
}
