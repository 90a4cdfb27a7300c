import { type Plane, planeOf, slopesOf, smoothed } from '../../mask/image/plane.js';
import type { Costs } from '../../model/pattern.js';
import { clamp } from '../../support/arithmetic.js';

const CROSSING = 0.15;
const BEND = 0.2;
const ACROSS_AN_EDGE = 0.45;
/** Where edges are fainter than this, the line may go as it likes. */
const CALM = 0.00005;

/**
 * The style of an engraving: few crossings, gentle bends, and moves that run along the picture's edges. Slopes are
 * averaged as a structure tensor, in which opposite ones agree, both near by and from further off.
 */
export function engraving(tones: Plane): Costs {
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
    move: (x, y, dx, dy) => {
      const id = Math.floor(y) * tones.width + Math.floor(x);
      const strength = Math.sqrt(cosine[id] * cosine[id] + sine[id] * sine[id]);
      return (ACROSS_AN_EDGE * (cosine[id] * (dx * dx - dy * dy) + sine[id] * 2 * dx * dy)) / (strength + CALM);
    },
  };
}

/** A pattern replaces the parts of a style that it has an opinion on. */
export function withPattern(style: Costs, { crossing, turn, move }: Costs): Costs {
  return {
    // More than this either way could push a price out of its 16 bits.
    crossing: clamp(crossing ?? style.crossing ?? 0, -2, 2),
    turn: turn ?? style.turn,
    move: move ?? style.move,
  };
}
