import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { optionsOf } from '../../src/cli/command.ts';
import { COMMANDS } from '../../src/cli/commands.ts';
import * as library from '../../src/index.ts';
import { said } from '../../src/studio/voice.ts';
import { commandVoice } from '../../src/support/flags.ts';
import { kebabCase } from '../../src/support/names.ts';
import { answerOf, checked, maskOf } from '../support/checker.js';
import { ROOT, workspace } from '../support/command.js';

const { makeBoard, rectangle, solve, worded } = library;
const slotted = maskOf(Array.from({ length: 10 }, (_, y) => (y < 6 ? '#####.#####' : '###########')));

describe('an error is data', () => {
  test('that each front end puts into its own words', async () => {
    const error = await solve(rectangle(8, 8), { tieBreak: '[seed] {most} <list>' }).catch((thrown) => thrown);
    expect(error).toMatchObject({
      name: 'InputError',
      code: 'bad-value',
      option: 'tieBreak',
      figures: { value: '"[seed] {most} <list>"' },
    });
    const rest = ' must be one of random, order, pohl, roth, not "[seed] {most} <list>".';
    expect([error.message, worded(error, commandVoice()), said(error)]).toEqual(
      ['`tieBreak`', '--tie-break', '“Tie break”'].map((name) => name + rest),
    );
    expect(() => rectangle(6000, 6000)).toThrow(
      expect.objectContaining({ code: 'over-limit', figures: { width: 6000, height: 6000, limit: 25e6 } }),
    );
  });

  test('so no source outside the command spells a flag', () => {
    const files = readdirSync(`${ROOT}/src`, { recursive: true }).filter(
      (file) => /\.tsx?$/.test(file) && !/^cli|flags\.ts$/.test(file),
    );
    const flags = Object.keys(Object.assign({}, ...COMMANDS.map(optionsOf))).map(kebabCase);
    const spellsFlag = (file) =>
      new RegExp(`['"\` ]--(${flags.join('|')})[ '"\`.,]`).test(readFileSync(`${ROOT}/src/${file}`, 'utf8'));
    expect([files.length > 100, files.filter(spellsFlag)]).toEqual([true, []]);
  });
});

describe('a claim names its request', () => {
  const { run, json } = workspace();

  test.each([
    [
      '5x5 --start b1',
      /tour from b1 is impossible.*another --start.*this board has one/,
      /The longest possible: no tour from b1 visits more$/m,
    ],
    [
      '8x8 --closed --symmetry mirror',
      /closed tour with mirror symmetry is impossible.*Leave out --symmetry/,
      /possible: no closed tour with mirror symmetry visits more$/m,
    ],
    [
      '12x12 --piece camel --strings 1',
      /tour in 1 string is impossible.*Raise --strings/,
      /possible: no tour in 1 string visits more$/m,
    ],
    ['cat --closed', /A complete closed tour is impossible.*mend the mask/, /possible: no closed tour visits more$/m],
  ])('%s', (line, why, claim) => {
    const { status, stdout, stderr } = run(`${line} --complete --seed 1 --no-picture`);
    expect([status, stderr, stdout]).toEqual([1, expect.stringMatching(why), expect.stringMatching(claim)]);
    expect(/mend/.test(stderr)).toBe(line.startsWith('cat'));
    expect(run('show', stdout.match(/hash +(\w+)/)[1]).stderr).toMatch(claim);
  });

  test('also after a pattern, and says so where the request was not recorded', () => {
    const { hash } = json('7x7 --start b1 --seed 1 --no-picture');
    expect(run('render --pattern taut --effort 0.05 --no-picture', hash).stdout).toMatch(/possible: no tour from b1/);
    const old = library.listTours(`${ROOT}/tests/fixtures/released/store`).tours.find(({ name }) => name === '5x5');
    expect(run('show', old.file).stderr).toMatch(/no answer to its request visits more/);
  });
});

describe('the library', () => {
  test("keeps a board's piece and its rule of staying inside", async () => {
    const rules = { piece: 'camel', inside: true };
    const board = makeBoard(slotted, rules);
    const { hash } = await solve(slotted, { ...rules, seed: 1 });
    expect((await solve(board, { seed: 1 })).hash).toBe(hash);
    checked(answerOf(await solve(board, { piece: 'knight' })));
    expect((await library.inspect(board)).board).toMatchObject({ piece: [1, 3], inside: true });
    expect((await library.fix(board)).mask).toMatchObject({ piece: [1, 3], inside: true });
    expect(await library.countTours(makeBoard(rectangle(4, 4), { piece: '0,1' }), { closed: true })).toBe(6n);
    expect(library.verify('4,0 6,1', { board: makeBoard(slotted, { inside: true }), form: 'pairs' }).fault).toMatch(
      /leaves the shape/,
    );
  });

  test('tells of an incomplete tour', async () => {
    const { messages } = await solve(rectangle(5, 5), { start: 'b1', complete: true });
    expect(messages.map(({ code, option }) => `${code} ${option}`)).toEqual(['impossible start']);
  });

  test('mends a mask in its colours', async () => {
    const mask = { ...rectangle(5, 5), colors: new Uint8Array(75).map((_, i) => [200, 10, 90][i % 3]) };
    const { mask: mended } = await library.fix(mask);
    const { path } = workspace();
    await library.writeMask(mended, path('mended.png'));
    for (const { on, colors } of [mended, await library.readMask(path('mended.png'))]) {
      expect(on).toEqual(mended.on);
      expect(
        new Set([...on.keys()].filter((id) => on[id]).map((id) => String(colors.subarray(3 * id, 3 * id + 3)))),
      ).toEqual(new Set(['200,10,90']));
    }
  });

  test("reaches variations, style files and the study of Warnsdorff's rule, as the command does", async () => {
    const { json, write, path, read } = workspace();
    const mask = await library.readMask('6x6');
    const made = await library.variations(mask, { seed: 1, pattern: ['none', 'taut'], effort: 0.05 });
    expect(made.map(({ id }) => id)).toEqual(
      json('variations 6x6 --seed 1 --pattern none,taut --effort 0.05 -o sheet.svg').variations.map(({ id }) => id),
    );
    await library.writeScene(library.contactSheet(made), path('mine.svg'));
    expect(read('mine.svg', 'utf8')).toBe(read('sheet.svg', 'utf8'));
    const style = write('look.json', '{"line-width": "1mm", "style": "ink"}');
    expect(library.readStyle(style)).toEqual({ lineWidth: '1mm', style: 'ink' });
    expect((await library.restyle(made[0], { style })).id).toBe(
      json('render --style look.json --no-picture', made[0].id).id,
    );
    expect((await library.studyRule(mask, { seed: 1, attempts: 20 })).mean).toEqual(
      json('warnsdorff 6x6 --seed 1 --attempts 20 --no-picture').mean,
    );
    expect((await library.findDeadEnds(rectangle(5, 5), { seed: 1, start: 'c3' })).starts).toEqual([
      { cell: 12, deadEnd: 'none' },
    ]);
  });
});
