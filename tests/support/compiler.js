import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { ROOT, workspace } from './command.js';

/** A project that depends on this package. `compile` runs `tsc --strict` on its files, and gives the complaints. */
export function typedProject() {
  const space = workspace();
  mkdirSync(space.path('node_modules'));
  symlinkSync(ROOT, space.path('node_modules/tour-art'));
  space.write('package.json', '{"type": "module"}');
  const compile = (...files) => {
    const flags = ['--strict', '--module', 'nodenext', '--target', 'es2022', '--skipLibCheck'];
    const { status, stdout } = spawnSync(
      process.execPath,
      [`${ROOT}/node_modules/typescript/bin/tsc`, ...flags, ...files],
      { cwd: space.cwd, encoding: 'utf8' },
    );
    return status === 0 ? '' : stdout;
  };
  return { ...space, compile };
}
