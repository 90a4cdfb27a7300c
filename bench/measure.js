import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { maskPng } from '../dist/node/library/masks.js';

export const MAIN = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), 'tour-art-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

// This variable makes every start of Node load certificates, which would flatter each ratio to its start-up.
const { NODE_EXTRA_CA_CERTS: _, ...plainEnvironment } = process.env;
export const env = plainEnvironment;

const peakReporter = join(scratch, 'peak.cjs');
writeFileSync(peakReporter, "process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS));");

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function timed(action) {
  const begun = performance.now();
  const result = action();
  return { result, seconds: (performance.now() - begun) / 1000 };
}

/** Runs Node, and gives the median seconds, the peak megabytes and the last output. */
export function node(words, runs = 1) {
  const options = { cwd: scratch, env, encoding: 'utf8', maxBuffer: 2 ** 28 };
  const results = Array.from({ length: runs }, () =>
    timed(() => spawnSync(process.execPath, ['-r', peakReporter, ...words], options)),
  );
  const { status, stdout, stderr } = results.at(-1).result;
  if (status !== 0) throw new Error(`${words.join(' ')}: ${stderr}`);
  return {
    seconds: median(results.map(({ seconds }) => seconds)),
    megabytes: stderr.match(/peak (\d+)/)[1] / 1024,
    stdout,
  };
}

export const command = (line, runs) => node([MAIN, ...line.split(' ')], runs);

export const HEADLINE = 'heart.png --closed --attempts 1000';

/** One command's time over another's. They take turns, as a machine's speed drifts, and the middle pair counts. */
export function ratio(words, base, pairs = 7) {
  const seconds = (each) => {
    // A tour that is saved already would be read back, which a first run never does.
    if (each.includes('--seed')) rmSync(join(scratch, 'output'), { recursive: true, force: true });
    const { result, seconds: taken } = timed(() =>
      spawnSync(process.execPath, each, { cwd: scratch, env, maxBuffer: 2 ** 28 }),
    );
    if (result.status !== 0) throw new Error(`${each.join(' ')}: ${result.stderr}`);
    return taken;
  };
  return median(Array.from({ length: pairs }, () => seconds(words) / seconds(base)));
}

/** A command's time over that of `node -e 0`, which is as fast or slow as the machine is. */
export const overStartUp = (line, pairs) => ratio([MAIN, ...line.split(' ')], ['-e', '0'], pairs);

/** Reports a command's seconds, and its time over `node -e 0` against a target. */
export function reportTime(label, line, most, pairs = 5) {
  report(label, command(line, 3).seconds, { unit: ' s' });
  report('  over node -e 0', overStartUp(line, pairs), { most });
}

/** The seconds that `node -e 0` took on the machine on which the limits of time were set. */
const USUAL_START_UP = 0.03;
let pace;

/** A limit of time, as the same multiple of `node -e 0` on this machine. */
export function paced(limit) {
  pace ??= node(['-e', '0'], 21).seconds / USUAL_START_UP;
  return Number((limit * pace).toPrecision(3));
}

export function saved(name, mask) {
  writeFileSync(join(scratch, `${name}.png`), maskPng(mask));
  return `${name}.png --cells native`;
}

/** Prints a figure. One that misses its target fails the run. */
export function report(label, value, { most = Infinity, least = -Infinity, unit = '' } = {}) {
  const missed = value > most || value < least;
  const target = most < Infinity ? `at most ${most}` : least > -Infinity ? `at least ${least}` : '';
  const figure = typeof value === 'number' ? Number(value.toPrecision(value >= 1000 ? 9 : 3)) : value;
  console.log(`  ${label.padEnd(62)} ${`${figure}${unit}`.padEnd(12)} ${target}${missed ? '  MISSED' : ''}`.trimEnd());
  if (missed) process.exitCode = 1;
}
