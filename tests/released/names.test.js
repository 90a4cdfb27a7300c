import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import * as core from '../../src/core.ts';
import * as library from '../../src/index.ts';
import { RELEASED, runner, workspace } from '../support/command.js';
import { typedProject } from '../support/compiler.js';

const commands = runner();
afterAll(commands.stop);

/** The docs never named these types. CHANGELOG.md gives their replacements. */
const REMOVED = ['Solution', 'PictureOptions'];
const notCallable = (names, module) => names.split(' ').filter((name) => typeof module[name] !== 'function');

describe.each(['names.json', 'names-2.json'])('the release of %s', (fixture) => {
  const released = JSON.parse(readFileSync(`${RELEASED}/${fixture}`));

  test('has all its functions and classes', () => {
    expect(notCallable(released.core, core)).toEqual([]);
    expect(notCallable(`${released.core} ${released.node}`, library)).toEqual([]);
  });

  test('has all its types, for a program that imports them', () => {
    const { write, compile } = typedProject();
    expect(
      compile(
        write(
          'types.ts',
          `export type { ${released.types.split(' ').filter((name) => !REMOVED.includes(name))} } from 'tour-art';`,
        ),
      ),
    ).toBe('');
    expect(compile(write('wrong.ts', "export type { Unreleased } from 'tour-art';"))).toMatch(/Unreleased/);
  });

  // An unknown flag is refused before any value is looked at, and only the first is named.
  test.each(Object.entries(released.flags))('has every flag of tour-art %s', async (command, flags) => {
    const typed = flags.split(' ').filter((flag) => !/^(-h|--help|--version)$/.test(flag));
    const { stderr } = await commands.run(`${command} ${typed.join('=true ')}=true --unreleased`, workspace().cwd);
    expect(stderr).toMatch(/Unknown flag "--unreleased"/);
  });
});

test.each([core.InputError, core.NoTourError])('%o can be made from a sentence', (Class) => {
  const cause = new Error('Below.');
  expect(new Class('No {a} or [b].', { cause })).toMatchObject({ name: Class.name, message: 'No {a} or [b].', cause });
});
