import DxfParser from 'dxf-parser';
import { expect, test } from 'vitest';
import { layersOf, measure, rectangle, reshape, saveArtwork, sceneOf, solve } from '../../src/index.ts';
import { withStrings } from '../../src/model/artwork.ts';
import { answerOf, checked, crossingsOf } from '../support/checker.js';
import { workspace } from '../support/command.js';

const [under, over] = await Promise.all([1, 2].map((seed) => solve(rectangle(6, 6), { closed: true, seed })));
const strings = [under.strings[0], { ...over.strings[0], layer: 1 }];
const artwork = withStrings(under, strings, {
  medium: undefined,
  threads: [{ color: '#ff0000' }, { color: '#0000ff', width: 0.25 }],
});

test('layers share their nails, and each keeps its thread through saving and every format', async () => {
  const { json, path, read } = workspace();
  await saveArtwork(artwork, path('output'));
  const shown = json('render --cell-size 20 -o a.svg -o a.dxf -o a.csv', artwork.hash);
  expect(shown).toMatchObject({
    visited: 36,
    strings: [
      { layer: 0, color: '#ff0000' },
      { layer: 1, color: '#0000ff' },
    ],
  });
  expect(read('a.svg', 'utf8')).toMatch(
    /id="string-1".*\n.*#ff0000.*\n.*\n.*id="string-2".*\n.*#0000ff" stroke-width="5"/,
  );
  expect(read('a.svg', 'utf8').match(/<circle/g)).toHaveLength(36);
  expect(
    new DxfParser()
      .parseSync(read('a.dxf', 'utf8'))
      .entities.slice(36)
      .map(({ layer }) => layer),
  ).toEqual(['STRING_1', 'STRING_2']);
  expect(read('a.csv', 'utf8')).toMatch(/,layer,color\r\n.*,1,#ff0000\r\n[\s\S]*,2,#0000ff\r\n$/);
  expect(json('verify a.svg').valid).toBe(true);
  expect(json('kit --width 30cm -o k.pdf', artwork.id).nails).toBe(36);
});

test('layers enter the hash, are measured together, and take a pattern each', async () => {
  expect(artwork.hash).not.toBe(withStrings(under, [under.strings[0], over.strings[0]]).hash);
  expect(measure(artwork).crossings).toBe(crossingsOf(answerOf(artwork)));
  expect(
    sceneOf(artwork, { palette: 'gold,teal' })
      .layers.slice(1, 3)
      .map(({ shapes }) => shapes[0].color),
  ).toEqual(['#ffd700', '#008080']);
  const taut = await reshape(artwork, { pattern: 'taut', effort: 0.05 });
  expect(layersOf(taut).map((layer) => checked(answerOf({ ...taut, strings: layer }), { closed: true }))).toEqual([
    36, 36,
  ]);
  expect([taut.threads, measure(taut).straightNails]).toEqual([artwork.threads, 0]);
});
