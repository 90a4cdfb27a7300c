import { readMask, solveSteps } from '../dist/index.js';
import { command, report, timed } from './measure.js';

/** The longest time between two steps of a search, which is how long a request to stop may wait. */
async function longestGap(board, options, seconds) {
  const steps = solveSteps(await readMask(board, options), { closed: true, seed: 1, ...options });
  const end = performance.now() + 1000 * seconds;
  let longest = 0;
  for (let isDone = false; !isDone; ) {
    const { result, seconds: taken } = timed(() => steps.next(performance.now() > end));
    [isDone, longest] = [result.done, Math.max(longest, taken)];
  }
  return longest;
}

export async function stopping() {
  for (const [board, options, seconds] of [
    ['2200x2200', {}, 60],
    ['2200x2200', { symmetry: 'mirror' }, 60],
    ['1000x1000', { pattern: 'chevron' }, 15],
    ['1000x1000', { pattern: 'contour' }, 15],
    ['1000x1000', { uncrossed: true }, 8],
  ])
    report(
      `longest step: ${board} ${Object.entries(options).flat().join(' ')}`,
      await longestGap(board, options, seconds),
      { unit: ' s', most: 1.5 },
    );
  report(
    '2200x2200 with a mirror and a limit of 1 s',
    command('2200x2200 --closed --symmetry mirror --time-limit 1 --no-picture').seconds,
    { unit: ' s', most: 3 },
  );

  const { hash } = JSON.parse(command('1000x1000 --closed --seed 1 --no-picture --json').stdout);
  const [svg, pdf] = ['svg', 'pdf'].map((format) => command(`render ${hash} -o large.${format}`, 3));
  report('a PDF of a million cells, over the SVG', pdf.seconds / svg.seconds, { most: 3 });
  report('  memory', Math.round(pdf.megabytes), { unit: ' MB', most: 400 });
}
