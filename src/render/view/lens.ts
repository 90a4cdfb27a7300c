// What the lens and the sensor do to a sharp frame: depth of field, and eight bits for each channel.

import { clamp } from '../../support/arithmetic.js';
import type { Steps } from '../../support/steps.js';
import type { Camera } from './camera.js';
import { hashed } from './noise.js';
import type { Frame } from './rasterise.js';

const LINES_PER_STEP = 64;
/** The widest blur, as a share of the aperture. */
const WIDEST = 0.3;
/** Depths within this share of the focus are sharp. */
const SHARP = 0.02;

/**
 * Blurs each pixel by its circle of confusion, along the rows and then along the columns. A pixel spreads over its
 * neighbours as far as its own circle reaches, but never over a sharper one in front of it. Returns whether it finished.
 */
export function* defocus(frame: Frame, { width, height, focus, aperture }: Camera): Steps<boolean> {
  const line = new Float32Array(4 * Math.max(width, height));
  const radii = new Float32Array(line.length / 4);
  for (const [count, length, lineStep, step] of [
    [height, width, 4 * width, 4],
    [width, height, 4, 4 * width],
  ])
    for (let index = 0; index < count; index++) {
      if (index % LINES_PER_STEP === 0 && (yield { stage: 'Focusing', done: index / count })) return false;
      let reach = 0;
      for (let at = 0, from = index * lineStep; at < length; at++, from += step) {
        for (let channel = 0; channel < 4; channel++) line[4 * at + channel] = frame[from + channel];
        radii[at] = Math.max(0.75, aperture * Math.min(WIDEST, Math.abs(1 - focus / frame[from + 3]) - SHARP));
        reach = Math.max(reach, Math.ceil(radii[at]) - 1);
      }
      for (let at = 0, to = index * lineStep; at < length && reach > 0; at++, to += step) {
        const near = Math.min(reach, Math.ceil(1.2 * radii[at]));
        let red = 0;
        let green = 0;
        let blue = 0;
        let total = 0;
        for (let other = Math.max(0, at - near); other <= Math.min(length - 1, at + near); other++) {
          const radius = line[4 * other + 3] > line[4 * at + 3] ? Math.min(radii[other], radii[at]) : radii[other];
          const room = radius * radius - (other - at) * (other - at);
          if (room <= 0) continue;
          const weight = room / (radius * radius * radius);
          red += weight * line[4 * other];
          green += weight * line[4 * other + 1];
          blue += weight * line[4 * other + 2];
          total += weight;
        }
        frame[to] = red / total;
        frame[to + 1] = green / total;
        frame[to + 2] = blue / total;
      }
    }
  return true;
}

/** Light above this level is eased towards white, and not clipped. */
const KNEE = 0.86;

const LEVELS = 8192;

/** The value, from 0 to 255, for light from 0 to 2. */
const CURVE = new Float32Array(2 * LEVELS).map((_, level) => {
  const light = level / LEVELS;
  return 255 * (light < KNEE ? light : 1 - (1 - KNEE) * Math.exp((KNEE - light) / (1 - KNEE))) ** (1 / 2.2);
});

/** Three bytes for each pixel. Each is rounded up or down by chance, too little to see, so that no slope shows bands. */
export function exposed(frame: Frame): Uint8Array {
  const bytes = new Uint8Array((3 * frame.length) / 4);
  for (let pixel = 0; pixel < frame.length / 4; pixel++) {
    const dither = 0.999 * hashed(pixel & 0xfff, pixel >> 12);
    for (let channel = 0; channel < 3; channel++)
      bytes[3 * pixel + channel] = CURVE[clamp(LEVELS * frame[4 * pixel + channel], 0, CURVE.length - 1) | 0] + dither;
  }
  return bytes;
}
