// Within one release a request has one hash, on any machine. After a change that is meant to alter tours, renew these
// with: npx vitest run tests/make/hashes.test.js --update
import { expect, test } from 'vitest';
import { makeArtwork } from '../../src/index.ts';

test.each([
  ['heart', { closed: true, attempts: 1000 }],
  ['cat', {}],
  ['8x8', { closed: true, start: 'a1' }],
  ['moon', { solver: 'warnsdorff', tieBreak: 'pohl' }],
  ['paw', { closed: true, pattern: 'chevron', effort: 0.1 }],
  ['star', { closed: true, pattern: 'rings+taut', symmetry: 'mirror', effort: 0.1 }],
  ['10x10', { closed: true, symmetry: 'quarter-turn' }],
  ['butterfly', { closed: true, piece: 'camel', inside: true, effort: 0.1 }],
  ['heart', { closed: true, layers: 'rays,contour', effort: 0.1 }],
  ['9x7', { closed: true, wrap: 'both' }],
  ['toucan', { closed: true, threads: 'auto', cells: 36, effort: 0.1 }],
  ['heart', { closed: true, uncrossed: true, effort: 0.1 }],
  ['9x9', { uncrossed: true, effort: 0.05 }],
  ['17x17', { closed: true, uncrossed: true, symmetry: 'quarter-turn', effort: 0.1 }],
  [undefined, { text: 'Hi', closed: true, effort: 0.1 }],
  [undefined, { portrait: 'cat', cells: 60, effort: 0.1 }],
  ['heart', { portrait: 'officer', subject: 'none', pens: 'cmyk', cells: 50, effort: 0.1 }],
])('%s %j', async (source, options) => {
  const { hash, visited, upperBound } = await makeArtwork(source, { seed: 1, ...options });
  expect(`${hash} ${visited} ${upperBound}`).toMatchSnapshot();
});
