import { expect, test } from 'vitest';
import { makeArtwork } from '../../src/index.ts';
import { answerOf, checked, movesOf } from '../support/checker.js';
import { workspace } from '../support/command.js';

const { json, refuses, run, write } = workspace();
const QUICK = { closed: true, seed: 1, effort: 0.02 };

/** The number of bare patches that the shape encloses. */
function holesIn(rows) {
  const bare = ['', ...rows, ''].map((row) => [...`.${row.padEnd(rows[0].length, '.')}.`].map((mark) => mark === '.'));
  const clear = (x, y) => {
    for (const open = [[x, y]]; open.length > 0; ) {
      const [u, v] = open.pop();
      if (!bare[v]?.[u]) continue;
      bare[v][u] = false;
      for (const dx of [-1, 0, 1]) for (const dy of [-1, 0, 1]) open.push([u + dx, v + dy]);
    }
    return 1;
  };
  return bare.reduce((sum, row, y) => sum + row.reduce((count, _, x) => count + (row[x] ? clear(x, y) : 0), 0), -1);
}

test.each([
  ['P+T', 3, 2],
  ['OP\nLO', 4, 4],
])('%j lies whole in a heart, with a string in each counter and none over a letter', async (text, letters, strings) => {
  const answer = answerOf(await makeArtwork('heart', { text, ...QUICK }));
  const { rows } = answer.board;
  checked(answer, { closed: true });
  expect([holesIn(rows), answer.strings.length]).toEqual([letters, strings]);
  const isOverLetter = ([[x, y], [u, v]]) =>
    [0.3, 0.45, 0.55, 0.7].some((t) => rows[Math.round(y + t * (v - y))][Math.round(x + t * (u - x))] !== '#');
  expect(movesOf(answer).filter(isOverLetter)).toEqual([]);
});

test('letters in a thread of their own are a layer, within the colour that the look gives', () => {
  const { strings, board } = json(
    'heart --text I --text-color gold --color navy --closed --cells 50 --effort 0.02 --no-picture',
  );
  expect([holesIn(board.rows), strings.map(({ layer, color }) => [layer, color])]).toEqual([
    0,
    [
      [0, '#000080'],
      [1, '#ffd700'],
    ],
  ]);
});

test('an edition has a heart for each guest', () => {
  write('guests.txt', 'I\nLI');
  const { prints } = json('edition heart --text {name} --list guests.txt --cells 44 --effort 0.02 --format csv');
  expect(prints.map(({ id }) => holesIn(json('show', id).board.rows))).toEqual([1, 2]);
});

test('letters that are too small, or have no room, are told of', () => {
  expect(run('heart --text Hello --cells 44 --effort 0.02 --no-picture').stderr).toMatch(
    /hard to read. They have room at about --cells \d+/,
  );
  refuses(/--text finds no room/, 'heart --text Hello --cells 10');
  refuses(/Cannot find "Birthday".*quotes/, '--text Happy Birthday');
  refuses(/--text-color is for lettering inside a shape/, '--text Hi --text-color red');
  refuses(/would not show/, 'heart --text Hi --text-color #b3122e --color #b3122e');
});
