import { type Color, mix, withAlpha } from '../../support/color.js';
import { Random } from '../../support/random.js';
import type { Rect, Shape } from '../scene.js';

type Coat = (color: Color, alpha: number, count: number, length: number, thickness: number, samples: number) => Shape;

/** Growth rings as a saw cuts them: long, nearly parallel streaks that swell and drift together. Sizes are shares of the page. */
function coatsOn(rect: Rect): Coat {
  const random = new Random(7);
  const scale = Math.max(rect.width, rect.height);
  const waves = Array.from({ length: 6 }, (_, i) => ({
    along: (1.2 + 1.9 * i * random.fraction()) / scale,
    across: (5 + 9 * i * random.fraction()) / scale,
    phase: 7 * random.fraction(),
    height: (0.016 * scale) / (1 + 0.8 * i),
  }));
  const heightAt = (x: number, y: number): number =>
    waves.reduce(
      (sum, { along, across, phase, height }) => sum + height * Math.sin(2.2 * along * x + across * y + phase),
      y,
    );
  const streak = (length: number, thickness: number, samples: number): number[] => {
    const y = (1.1 * random.fraction() - 0.05) * rect.height;
    const from = random.fraction() * (rect.width + length) - length;
    const edge = (sample: number, sign: number): number[] => {
      const x = from + (length * sample) / samples;
      const swell = (sign * thickness * Math.sin((Math.PI * sample) / samples)) / 2;
      return [
        rect.x + Math.min(rect.width, Math.max(0, x)),
        rect.y + Math.min(rect.height, Math.max(0, heightAt(x, y) + swell)),
      ];
    };
    return Array.from({ length: 2 * samples }, (_, i) => (i < samples ? edge(i, -1) : edge(2 * samples - i, 1))).flat();
  };
  return (color, alpha, count, length, thickness, samples) => ({
    kind: 'polygons',
    corners: 2 * samples,
    color: withAlpha(color, alpha),
    points: Array.from({ length: Math.ceil((count * rect.height) / scale) }, () =>
      streak(length * scale * (0.4 + random.fraction()), thickness * scale * (0.3 + random.fraction()), samples),
    ).flat(),
  });
}

/** Birch, or a painted board through which the grain barely shows. */
export function paleGrain(rect: Rect, base: Color): Shape[] {
  const coat = coatsOn(rect);
  const dark = mix(base, '#4a2c10', 0.5);
  return [coat(dark, 0.02, 12, 1.4, 0.03, 24), coat(dark, 0.05, 70, 0.5, 0.002, 8)];
}

/** Walnut. */
export function grain(rect: Rect, base: Color): Shape[] {
  const coat = coatsOn(rect);
  const dark = mix(base, '#120702', 0.6);
  const light = mix(base, '#f0b877', 0.5);
  return [
    ...[0, 1, 2, 3, 4, 5].flatMap(() => [coat(light, 0.14, 11, 1.6, 0.05, 40), coat(dark, 0.07, 9, 1.6, 0.04, 40)]),
    ...[0, 1].flatMap(() => [coat(dark, 0.17, 130, 0.9, 0.0028, 24), coat(light, 0.12, 110, 0.7, 0.002, 24)]),
    coat(dark, 0.3, 2600, 0.022, 0.0011, 2),
  ];
}
