import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ROOT } from '../support/command.js';
import { typedProject } from '../support/compiler.js';

test("the examples on the library's page compile strictly, and run", () => {
  const { write, compile, cwd } = typedProject();
  const examples = [...readFileSync(`${ROOT}/docs/library.md`, 'utf8').matchAll(/```(?:ts|js)\n(.*?)```/gs)];
  const files = examples.map(([, code], index) => write(`example-${index}.ts`, code));
  expect(files.length).toBeGreaterThan(2);
  expect(compile(...files)).toBe('');
  for (const file of files) {
    const { status, stderr } = spawnSync(process.execPath, [file.replace(/ts$/, 'js')], { cwd, encoding: 'utf8' });
    expect(status, stderr).toBe(0);
  }
});
