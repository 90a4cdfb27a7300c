import { writeSync } from 'node:fs';
import { Script } from 'node:vm';
import { explained } from '../node/files/paths.js';
import { commandVoice } from '../support/flags.js';
import { type Message, worded } from '../support/messages.js';
import type { Progress, RunOptions } from '../support/steps.js';

export const EXIT = { done: 0, unmet: 1, badInput: 2, interrupted: 130 } as const;

const said = new Set<string>();

/** A user's text must not move the cursor or break the line. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ');
}

/** Writes at once, so that a slow reader holds the work back and memory stays flat. A reader that has left ends the run. */
export function write(text: string): void {
  clearProgress();
  // A Windows console takes bytes in its own code page. Node's stream gives it the characters, and waits for it.
  if (process.stdout.isTTY) return void process.stdout.write(text);
  const bytes = Buffer.from(text);
  for (let at = 0; at < bytes.length; ) {
    try {
      at += writeSync(1, bytes, at);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EPIPE' || code === 'ECONNRESET' || code === 'EOF') process.exit(EXIT.done);
      if (code !== 'EAGAIN') throw explained(error, 'write', 'the output');
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

export function print(...lines: string[]): void {
  write(`${lines.join('\n')}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

/** Writes to standard error, and each line just once in a run. */
export function notify(...notices: readonly (string | Message)[]): void {
  clearProgress();
  for (const notice of notices) {
    const line = printable(typeof notice === 'string' ? notice : worded(notice, commandVoice()));
    if (!said.has(line)) process.stderr.write(`${line}\n`);
    said.add(line);
  }
}

/** Lines of labels and values, aligned. */
export function fields(rows: readonly (readonly [label: string, value: string])[]): string[] {
  const width = Math.max(...rows.map(([label]) => label.length));
  return rows.map(([label, value]) => `  ${label.padEnd(width)}  ${printable(value)}`);
}

/** Rows of aligned columns. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0].map((_, column) => rows.reduce((most, row) => Math.max(most, row[column].length), 0));
  return rows.map((row) =>
    row
      .map((cell, column) => printable(cell).padEnd(widths[column]))
      .join('  ')
      .trimEnd(),
  );
}

const BAR_WIDTH = 24;
/** Quick work shows no bar. */
const QUIET_MS = 700;
let barShown = false;

export function showProgress({ stage, done }: Progress): void {
  if (performance.now() < QUIET_MS || !process.stderr.isTTY) return;
  const share = Math.min(1, Math.max(0, done));
  const bar = '█'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
  process.stderr.write(`\r${stage.padEnd(10)} ${bar} ${String(Math.floor(100 * share)).padStart(3)}%\x1b[K`);
  barShown = true;
}

export function clearProgress(): void {
  if (barShown) process.stderr.write('\r\x1b[K');
  barShown = false;
}

const interruption = new AbortController();
let searching = false;

/** During a search, the first Ctrl-C asks it to wrap up. At any other time it ends the run. */
export function onInterrupt(): void {
  if (searching && !interruption.signal.aborted) {
    interruption.abort();
    return;
  }
  clearProgress();
  process.exit(EXIT.interrupted);
}

export function wasInterrupted(): boolean {
  return interruption.signal.aborted;
}

/** Runs a search with a progress bar, which Ctrl-C ends early without losing its result. */
export async function interruptible<T>(search: (options: RunOptions) => Promise<T>, timeLimit?: number): Promise<T> {
  searching = true;
  try {
    const result = await search({ signal: interruption.signal, onProgress: showProgress, timeLimit });
    // A signal that came during the last step is delivered only now.
    for (let turn = 0; turn < 2; turn++) await new Promise((resolve) => setImmediate(resolve));
    return result;
  } finally {
    searching = false;
    clearProgress();
  }
}

/** Runs synchronous work, and ends the run at once on Ctrl-C. A signal's handler would have to wait for the work. */
export function untilInterrupt<T>(work: () => T): T {
  try {
    return new Script('work()').runInNewContext({ work }, { breakOnSigint: true });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_INTERRUPTED') process.exit(EXIT.interrupted);
    throw error;
  }
}
