import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { readMask, solveSteps } from '../dist/index.js';
import { command, env, MAIN, median, paced, report, scratch, timed } from './measure.js';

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

const LARGEST_PORTRAIT = '--portrait cat --subject none --cells 1700 --seed 1 --no-picture';

/** The seconds from Ctrl-C, in the midst of drawing, until the best line so far is saved. */
async function waitAfterInterrupt(afterSeconds) {
  const child = spawn(process.execPath, [MAIN, ...LARGEST_PORTRAIT.split(' '), '--effort', '10'], {
    cwd: scratch,
    env,
  });
  await setTimeout(1000 * afterSeconds);
  const begun = performance.now();
  child.kill('SIGINT');
  const [[output], [status]] = await Promise.all([child.stdout.toArray(), once(child, 'close')]);
  if (status !== 130 || !output) throw new Error('The portrait was not being drawn when it was interrupted.');
  return (performance.now() - begun) / 1000;
}

async function interrupts() {
  // By this time it has made its first pass, which a stop always waits for.
  const after = command(`${LARGEST_PORTRAIT} --time-limit 0.1`).seconds;
  const waits = [];
  for (const later of [0, 0.5, 1, 1.5, 2]) waits.push(await waitAfterInterrupt(after + later));
  report('Ctrl-C on the largest portrait, until it is saved', median(waits), { unit: ' s', most: paced(1) });
}

export async function stopping() {
  await interrupts();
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
      { unit: ' s', most: paced(1.5) },
    );
  report(
    '2200x2200 with a mirror and a limit of 1 s',
    command('2200x2200 --closed --symmetry mirror --time-limit 1 --no-picture').seconds,
    { unit: ' s', most: paced(3) },
  );

  const { hash } = JSON.parse(command('1000x1000 --closed --seed 1 --no-picture --json').stdout);
  const [svg, pdf] = ['svg', 'pdf'].map((format) => command(`render ${hash} -o large.${format}`, 3));
  report('a PDF of a million cells, over the SVG', pdf.seconds / svg.seconds, { most: 3 });
  report('  memory', Math.round(pdf.megabytes), { unit: ' MB', most: 400 });
}
