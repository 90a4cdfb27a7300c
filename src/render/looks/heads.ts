import { type Color, mix, withAlpha } from '../../support/color.js';
import { type Coordinates, type Shape, shifted } from '../scene.js';
import { type Lighting, SHADOW } from './twisted.js';

/** Below this radius, in pixels, a head needs fewer steps to look round. */
const SMALL_HEAD = 9;
const DOME_STEPS = 9;

/** Each nail's shank and head, as they fall on the board. */
export function nailShadows(nails: Coordinates, { headRadius: radius, darkness, shade }: Lighting): Shape[] {
  const [dx, dy] = SHADOW.way.map((share) => 3.2 * radius * share);
  const shanks = new Float64Array(2 * nails.length).map(
    (_, i) => nails[2 * (i >> 2) + (i & 1)] + (i & 2 ? [dx, dy][i & 1] : 0),
  );
  const color = withAlpha(shade, darkness / (radius < SMALL_HEAD ? 3 : 8));
  return [
    ...(radius < SMALL_HEAD ? [] : [{ kind: 'segments', points: shanks, width: 0.9 * radius, color } as const]),
    ...(radius < SMALL_HEAD ? [1.1] : [1.5, 1.3, 1.1, 0.9, 0.7]).map(
      (share): Shape => ({ kind: 'dots', points: shifted(nails, dx, dy), radius: share * radius, color }),
    ),
  ];
}

/** Domed metal heads: dark towards the rim, with the board mirrored on the far side, and a window on the near one. */
export function headShapes(nails: Coordinates, radius: number, metal: Color): Shape[] {
  const tinted = (share: number): Color => mix(metal, share < 0 ? '#14100c' : '#fffefa', Math.abs(share));
  const disc = (towardsLight: number, share: number, color: Color): Shape => ({
    kind: 'dots',
    points: shifted(nails, -towardsLight * radius * SHADOW.way[0], -towardsLight * radius * SHADOW.way[1]),
    radius: share * radius,
    color,
  });
  if (radius < SMALL_HEAD)
    return [disc(0, 1, tinted(-0.55)), disc(0.14, 0.72, tinted(-0.02)), disc(0.38, 0.32, tinted(0.95))];
  const dome = Array.from({ length: DOME_STEPS }, (_, step) => {
    const up = (step + 1) / DOME_STEPS;
    return disc(0.14 + 0.24 * up, 0.78 - 0.42 * up, tinted(-0.42 + 0.85 * up));
  });
  // No two heads are driven quite alike, so each shows the window in a place of its own.
  const glints = Float64Array.from(
    nails,
    (value, at) => value + radius * (0.09 * Math.sin(12.9898 * at) - 0.42 * SHADOW.way[at & 1]),
  );
  return [
    disc(-0.16, 1.05, withAlpha(SHADOW.color, 0.25)),
    disc(0, 1, tinted(-0.6)),
    disc(-0.08, 0.84, tinted(-0.05)),
    disc(0.12, 0.82, tinted(-0.45)),
    ...dome,
    { kind: 'dots', points: glints, radius: 0.2 * radius, color: tinted(0.97) },
  ];
}
