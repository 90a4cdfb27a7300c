import { type Plane, planeOf, slopesOf, smoothed } from '../../mask/image/plane.js';
import type { Costs } from '../../model/pattern.js';
import { clamp } from '../../support/arithmetic.js';

const CROSSING = 0.15;
const BEND = 0.2;

/** Unless `move` is given, moves follow the picture's edges. Each cell has a vector at twice the angle of its slope. */
export interface Engraving extends Costs {
  readonly cosine: Float32Array;
  readonly sine: Float32Array;
}

/**
 * The style of an engraving: few crossings, gentle bends, and moves that run along the picture's edges. Slopes are
 * averaged as a structure tensor, in which opposite ones agree, both near by and from further off.
 */
export function engraving(tones: Plane): Engraving {
  const [across, down] = slopesOf(smoothed(tones, 0.8));
  const averaged = (part: (id: number) => number): Float32Array => {
    const near = smoothed(planeOf(tones, part), 2);
    const far = smoothed(near, 5);
    return planeOf(tones, (id) => near.values[id] + 3 * far.values[id]).values;
  };
  const cosine = averaged((id) => across[id] * across[id] - down[id] * down[id]);
  const sine = averaged((id) => 2 * across[id] * down[id]);
  return {
    crossing: CROSSING,
    turn: (straightness) => BEND * (1 - straightness),
    cosine,
    sine,
  };
}

/** A pattern replaces the parts of a style that it has an opinion on. */
export function withPattern(style: Engraving, { crossing, turn, move }: Costs): Engraving {
  return {
    ...style,
    // More than this either way could push a price out of its 16 bits.
    crossing: clamp(crossing ?? style.crossing ?? 0, -2, 2),
    turn: turn ?? style.turn,
    move,
  };
}
