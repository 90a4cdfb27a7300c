// Finds the nearest solid at nine points of each pixel, by testing each solid against the points in its own box. A pixel
// is then shaded once for each thing that it shows. No sample is random, so there is no grain.

import { addTo } from '../../support/groups.js';
import type { Steps } from '../../support/steps.js';
import { type Camera, rayThrough } from './camera.js';
import type { Ground } from './ground.js';
import { type Light, lightOn, linearOf, type Surroundings } from './shading.js';
import { type Solid, STRETCH } from './solids.js';
import { dot, plus, unit, type Vector } from './vector.js';

/** For each pixel: red, green and blue in linear light, and then the depth. */
export type Frame = Float32Array;

const SAMPLES = 3;
const BAND = 16;
/** A highlight is cut off here before its pixel is averaged, or its edge would be jagged. */
const BRIGHTEST = 2.5;

/** The samples of some rows of the picture. Each holds its nearest solid's index, or -1, and the depth of that. */
interface Band {
  readonly top: number;
  readonly nearest: Int32Array;
  readonly depths: Float32Array;
}

/**
 * Keeps a solid's depth at each sample where it is the nearest so far. The ray of a sample is (u, v, 1) in the camera's
 * axes. A capsule is met on the ball round the point of its axis that is nearest to the ray, and a head is a ball in a
 * space that is stretched along its axis.
 */
function drawSolid(solid: Solid, index: number, { top, nearest, depths }: Band, camera: Camera): void {
  const { width, height, focalLength, eye, right, down, forward } = camera;
  const [from, axis] = [plus(solid.from, eye, -1), plus(solid.to, solid.from, -1)];
  const x = dot(from, right);
  const y = dot(from, down);
  const z = dot(from, forward);
  const dx = dot(axis, right);
  const dy = dot(axis, down);
  const dz = dot(axis, forward);
  const length = dot(axis, axis);
  const start = dot(from, axis);
  const square = solid.radius * solid.radius;
  const isHead = solid.kind === 'head';
  const outside = dot(from, from) + STRETCH * start * start - square;
  const closest = Math.min(z, z + dz) - solid.radius;
  const first = Math.max(0, Math.floor(SAMPLES * solid.left));
  const end = Math.min(SAMPLES * width, SAMPLES * solid.right);
  const lastRow = SAMPLES * Math.min(BAND, solid.bottom - top);
  const step = 1 / SAMPLES / focalLength;
  for (let row = Math.max(0, Math.floor(SAMPLES * (solid.top - top))); row < lastRow; row++) {
    const v = (top + (row + 0.5) / SAMPLES - height / 2) / focalLength;
    let u = (first + 0.5) * step - width / 2 / focalLength;
    for (let column = first, at = row * SAMPLES * width + first; column < end; column++, at++, u += step) {
      if (depths[at] < closest) continue;
      const ray = u * u + v * v + 1;
      const slope = u * dx + v * dy + dz;
      const toStart = u * x + v * y + z;
      let depth: number;
      if (isHead) {
        const a = ray + STRETCH * slope * slope;
        const b = toStart + STRETCH * slope * start;
        if (b * b < a * outside) continue;
        depth = (b - Math.sqrt(b * b - a * outside)) / a;
      } else {
        const free = (slope * toStart - start * ray) / (length * ray - slope * slope + 1e-12);
        const share = free < 0 ? 0 : Math.min(free, 1);
        const along = (toStart + share * slope) / ray;
        const offX = x + share * dx - along * u;
        const offY = y + share * dy - along * v;
        const offZ = z + share * dz - along;
        const inside = square - offX * offX - offY * offY - offZ * offZ;
        if (inside < 0) continue;
        depth = along - Math.sqrt(inside / (share === free ? ray - (slope * slope) / length : ray));
      }
      if (depth >= depths[at]) continue;
      depths[at] = depth;
      nearest[at] = index;
    }
  }
}

/** Gives nothing where it was told to stop. */
export function* rasterised(
  solids: readonly Solid[],
  ground: Ground,
  camera: Camera,
  around: Surroundings,
): Steps<Frame | undefined> {
  const { width, height, eye, focalLength } = camera;
  const frame = new Float32Array(4 * width * height);
  const inBand = new Map<number, number[]>();
  solids.forEach(({ top, bottom }, index) => {
    for (let band = Math.floor(top / BAND); band * BAND < bottom; band++) addTo(inBand, band, index);
  });
  const albedos = new Map([...new Set(solids.map(({ color }) => color))].map((color) => [color, linearOf(color)]));
  const size = SAMPLES * SAMPLES * width * BAND;
  const [nearest, depths] = [new Int32Array(size), new Float32Array(size)];
  const offsets = Int32Array.from(
    { length: SAMPLES ** 2 },
    (_, at) => Math.floor(at / SAMPLES) * SAMPLES * width + (at % SAMPLES),
  );
  const rayAt = (x: number, y: number, sample: number): Vector =>
    rayThrough(camera, x + ((sample % SAMPLES) + 0.5) / SAMPLES, y + (Math.floor(sample / SAMPLES) + 0.5) / SAMPLES);
  const add = (pixel: number, light: Light, depth: number, share: number): void => {
    for (let channel = 0; channel < 3; channel++) frame[pixel + channel] += share * Math.min(BRIGHTEST, light[channel]);
    frame[pixel + 3] += share * depth;
  };
  const addGround = (pixel: number, ray: Vector, share: number): void => {
    const face = ground.faceAlong(ray);
    const depth = ground.depth();
    add(pixel, ground.lightAt(face, plus(eye, ray, depth), depth / focalLength), depth, share);
  };
  /** The ground's face at each corner of the pixels in a row, by which the pixels on an edge are known. */
  const facesAt = (y: number): Uint8Array =>
    new Uint8Array(width + 1).map((_, x) => ground.faceAlong(rayThrough(camera, x, y)));
  let lower = facesAt(0);
  for (let top = 0; top < height; top += BAND) {
    if (yield { stage: 'Photographing', done: top / height }) return undefined;
    nearest.fill(-1);
    depths.fill(Infinity);
    for (const index of inBand.get(top / BAND) ?? []) drawSolid(solids[index], index, { top, nearest, depths }, camera);
    for (let y = top; y < Math.min(height, top + BAND); y++) {
      const upper = lower;
      lower = facesAt(y + 1);
      for (let x = 0; x < width; x++) {
        const pixel = 4 * (y * width + x);
        const corner = SAMPLES * (SAMPLES * (y - top) * width + x);
        const isOnEdge = upper[x] !== upper[x + 1] || upper[x] !== lower[x] || upper[x] !== lower[x + 1];
        // Bit n of `done` is set once sample n is counted. The middle sample goes first, and stands for its like.
        for (let turn = 0, done = 0; turn < offsets.length; turn++) {
          const sample = (turn + 4) % offsets.length;
          if ((done >> sample) & 1) continue;
          const index = nearest[corner + offsets[sample]];
          let count = 0;
          for (let other = 0; other < offsets.length; other++) {
            if (nearest[corner + offsets[other]] !== index || (index < 0 && isOnEdge && other !== sample)) continue;
            done |= 1 << other;
            count++;
          }
          const ray = rayAt(x, y, sample);
          const depth = depths[corner + offsets[sample]];
          const point = index < 0 ? undefined : plus(eye, ray, depth);
          if (!point || point[2] < 0) addGround(pixel, ray, count / offsets.length);
          else {
            const solid = solids[index];
            const toEye = unit([-ray[0], -ray[1], -ray[2]]);
            add(
              pixel,
              lightOn(solid, albedos.get(solid.color) as Light, point, toEye, around),
              depth,
              count / offsets.length,
            );
          }
        }
      }
    }
  }
  return frame;
}
