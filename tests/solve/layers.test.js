import { describe, expect, test } from 'vitest';
import * as core from '../../src/core.ts';
import { STYLE_NAMES } from '../../src/model/options/look.ts';
import { checkedLayers, movesOf } from '../support/checker.js';
import { workspace } from '../support/command.js';

const QUICK = '--closed --seed 1 --effort 0.05';

describe('layers', () => {
  test('share their nails and few of their moves, and take the palette', () => {
    const { json } = workspace();
    const answer = json(
      'heart --closed --seed 1 --layers rays:0.2,contour --palette red,navy --symmetry mirror --no-picture',
    );
    const [lower, upper] = checkedLayers(answer).map(
      (strings) => new Set(movesOf({ strings }).map((move) => String(move.toSorted()))),
    );
    expect([lower.size, upper.size]).toEqual([answer.visited, answer.visited]);
    expect([...upper].filter((move) => lower.has(move)).length / upper.size).toBeLessThan(0.15);
    expect(json(`render ${answer.hash} --no-picture`).strings.map(({ color }) => color)).toEqual([
      '#ff0000',
      '#000080',
    ]);
  });

  test('come with a layered look, and are named where a palette is too long', () => {
    const { json, run } = workspace();
    expect(checkedLayers(json(`star ${QUICK} --style ember --no-picture`))).toHaveLength(3);
    expect(run('heart --palette red,navy --no-picture').stderr).toMatch(/--layers/);
  });

  // A mosaic's lines are all of one colour.
  test.each(STYLE_NAMES.filter((name) => name !== 'mosaic'))(
    'and the outline are drawn in the look %s, each in a colour of its own',
    async (style) => {
      const artwork = await core.solve(core.rectangle(8, 8), {
        closed: true,
        seed: 1,
        effort: 0.02,
        layers: 'rays,rings',
      });
      const { layers } = core.sceneOf(artwork, { style, outline: true, outlineColor: '#123456' });
      const wound = layers
        .filter(({ name }) => name.startsWith('string'))
        .map(({ shapes }) => shapes.map(({ color }) => color));
      expect(new Set(wound.map((colors) => String([...new Set(colors)]))).size).toBe(3);
      expect(wound[2]).toContain('#123456');
    },
  );
});
