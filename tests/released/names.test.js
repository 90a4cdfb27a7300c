import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as core from '../../src/core.ts';
import * as library from '../../src/index.ts';
import { RELEASED, ROOT, workspace } from '../support/command.js';

const released = JSON.parse(readFileSync(`${RELEASED}/names.json`));
const missing = (names, present) => names.split(' ').filter((name) => !present.includes(name));

test('the library exports every released function, class and type', () => {
  expect(missing(released.core, Object.keys(core))).toEqual([]);
  expect(missing(`${released.core} ${released.node}`, Object.keys(library))).toEqual([]);
  const entries = ['core', 'index'].map((name) => readFileSync(`${ROOT}/src/${name}.ts`, 'utf8')).join('');
  expect(missing(released.types, entries.match(/\w+/g))).toEqual([]);
});

test.each([core.InputError, core.NoTourError])('%o can be made from a sentence', (Class) => {
  const cause = new Error('Below.');
  expect(new Class('No {a} or [b].', { cause })).toMatchObject({ name: Class.name, message: 'No {a} or [b].', cause });
});

test.each(Object.entries(released.flags))('tour-art %s has every released flag', (command, flags) => {
  expect(
    missing(
      flags,
      workspace()
        .run(`${command} --help`)
        .stdout.match(/--?[\w-]+/g),
    ),
  ).toEqual([]);
});
