// An open tour is never shorter than the closed one that the same request finds.
import { expect, test } from 'vitest';
import { makeArtwork } from '../../src/index.ts';
import { answerOf, checked } from '../support/checker.js';
import { workspace } from '../support/command.js';
import { svgOf } from '../support/photographs.js';

const { write } = workspace();
const outline = (width) =>
  write(
    `${width}.svg`,
    svgOf(
      400,
      400,
      `<path d="M60 30h280q40 0 40 40v190q0 40-40 40H190l-80 80v-80H60q-40 0-40-40V70q0-40 40-40z" fill="none" stroke="#000" stroke-width="${width}"/>`,
    ),
  );

test.each([
  [outline(6), {}],
  [outline(3), {}],
  [outline(6), { cells: 60 }],
  ['heart', { cells: 14, uncrossed: true }],
  ['star', { cells: 40, inside: true, piece: 'zebra' }],
  ['butterfly', { cells: 18, symmetry: 'mirror' }],
  ['9x7', { wrap: 'both' }],
])('%s %o', async (source, options) => {
  for (const seed of [1, 2]) {
    const [open, closed] = await Promise.all(
      [false, true].map((isClosed) => makeArtwork(source, { ...options, closed: isClosed, seed, effort: 0.1 })),
    );
    expect(open.visited).toBeGreaterThanOrEqual(closed.visited);
    if (!options.piece && !options.wrap) checked(answerOf(open));
  }
});
