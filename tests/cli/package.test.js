import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checked } from '../support/checker.js';
import { ROOT, workspace } from '../support/command.js';

test('the packed package installs elsewhere, and does the main job as a command and as a typed library', {
  timeout: 240_000,
}, () => {
  const { cwd, write, path } = workspace();
  // What npm passes to its scripts would point the install back at this checkout.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
  );
  const call = (command, ...words) => execFileSync(command, words, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  // Packing a copy without its scripts keeps the build that other tests are running in place.
  call('mkdir', 'source');
  call(
    'cp',
    '-R',
    ...['dist', 'masks', 'photos', 'docs', 'README.md', 'package.json'].map((name) => `${ROOT}/${name}`),
    'source',
  );
  call('npm', '--prefix', 'source', 'pkg', 'delete', 'scripts');
  const tarball = call('npm', 'pack', './source', '--silent').trim();
  write('package.json', '{"type": "module"}');
  call('npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', `./${tarball}`);

  const command = path('node_modules/.bin/tour-art');
  const answer = JSON.parse(call(command, ...'heart.png --closed --attempts 1000 --seed 3 --json'.split(' ')));
  expect([checked(answer, { closed: true }), existsSync(path(answer.files.pictures[0]))]).toEqual([626, true]);
  expect(call(command, 'kit', answer.hash, '--width', '60cm')).toMatch(/Player/);
  expect(existsSync(path('node_modules/tour-art/dist/site/index.html'))).toBe(true);

  write(
    'use.ts',
    `import { readMask, type Artwork, solve } from 'tour-art';
     const tour: Artwork = await solve(await readMask('heart.png'), { closed: true, attempts: 1000, seed: 3 });
     console.log(tour.hash);`,
  );
  call(
    process.execPath,
    `${ROOT}/node_modules/typescript/bin/tsc`,
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2022',
    'use.ts',
  );
  expect(call(process.execPath, 'use.js').trim()).toBe(answer.hash);
});
