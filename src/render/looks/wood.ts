import { alphaOf, type Color, mix, withAlpha } from '../../support/color.js';
import { Random } from '../../support/random.js';
import type { Cord, Manner, Run, Sitting } from '../cords.js';
import { type Rect, type Shape, shifted } from '../scene.js';

/** Beyond this many moves, single twists and shadows are too small to see. */
const DETAILED_MOVES = 20_000;

/** Growth rings as a saw cuts them: long, nearly parallel lines that swell and drift together. */
function grain(rect: Rect, base: Color): Shape[] {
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
  const [dark, light] = [mix(base, '#120702', 0.6), mix(base, '#f0b877', 0.4)];
  const coat = (
    color: Color,
    alpha: number,
    count: number,
    length: number,
    thickness: number,
    samples: number,
  ): Shape => ({
    kind: 'polygons',
    corners: 2 * samples,
    color: withAlpha(color, alpha),
    points: Array.from({ length: Math.ceil((count * rect.height) / scale) }, () =>
      streak(length * scale * (0.4 + random.fraction()), thickness * scale * (0.3 + random.fraction()), samples),
    ).flat(),
  });
  return [
    ...[0, 1, 2, 3, 4, 5].flatMap(() => [coat(light, 0.06, 9, 1.6, 0.05, 40), coat(dark, 0.07, 9, 1.6, 0.04, 40)]),
    ...[0, 1].flatMap(() => [coat(dark, 0.17, 130, 0.9, 0.0028, 24), coat(light, 0.12, 110, 0.7, 0.002, 24)]),
    coat(dark, 0.3, 2600, 0.022, 0.0011, 2),
  ];
}

/** A real thread touches each nail on the outside of its bend, and does not run through the centre. */
function aroundNails({ points, moves, closed }: Cord, radius: number): Float64Array {
  const wound = points.slice();
  for (let nail = closed ? 0 : 1; nail <= moves - Number(!closed); nail++) {
    const [before, after] = [2 * (nail === 0 ? moves - 1 : nail - 1), 2 * (nail === moves ? 1 : nail + 1)];
    const dx = 2 * points[2 * nail] - points[before] - points[after];
    const dy = 2 * points[2 * nail + 1] - points[before + 1] - points[after + 1];
    const length = Math.hypot(dx, dy);
    if (length < radius / 100) continue;
    wound[2 * nail] += (radius * dx) / length;
    wound[2 * nail + 1] += (radius * dy) / length;
  }
  return wound;
}

/** The slanting grooves between a twisted thread's plies. */
function twists(points: Float64Array, width: number): number[] {
  const [x, y, dx, dy] = [points[0], points[1], points[2] - points[0], points[3] - points[1]];
  const length = Math.hypot(dx, dy);
  const count = Math.min(40, Math.floor(length / (1.15 * width)));
  const [slantX, slantY] = [(0.36 * width * (1.3 * dx - dy)) / length, (0.36 * width * (1.3 * dy + dx)) / length];
  return Array.from({ length: Math.max(0, count - 1) }, (_, i) => {
    const [atX, atY] = [x + (dx * (i + 1)) / count, y + (dy * (i + 1)) / count];
    return [atX - slantX, atY - slantY, atX + slantX, atY + slantY];
  }).flat();
}

/** A board, nails and thread, lit from the top left. */
export function wood({ layout, style, cords, nails }: Sitting): Manner {
  const radius = layout.nailSize / 2;
  const paths = new Map(cords.map((cord) => [cord, aroundNails(cord, 0.72 * radius)]));
  const stride = Math.ceil(nails.length / 2 / DETAILED_MOVES) ** 2;
  const windRun = ({ cord, from, to, color }: Run): Shape[] => {
    const { width } = cord;
    const [shade, shine] = [mix(color, '#2a1608', 0.42), mix(color, '#ffffff', 0.35)];
    const shapes: Shape[] = [];
    for (let move = from; move < to; move += stride) {
      const points = (paths.get(cord) as Float64Array).subarray(2 * move, 2 * Math.min(to, move + stride) + 2);
      const line = (offset: number, share: number, tint: Color): Shape => {
        return {
          kind: 'line',
          points: shifted(points, 0.8 * offset * width, offset * width),
          width: share * width,
          color: tint,
        };
      };
      shapes.push(
        line(1.1, 2.1, '#0000001c'),
        line(0.8, 1.15, '#00000040'),
        line(0, 1, shade),
        line(-0.08, 0.76, color),
        line(-0.17, 0.28, shine),
      );
      if (stride === 1 && width >= 2)
        shapes.push({
          kind: 'segments',
          points: twists(points, width),
          width: 0.15 * width,
          color: withAlpha(shade, 0.6),
        });
    }
    return shapes;
  };
  const disc = (offset: number, share: number, color: Color): Shape => {
    return {
      kind: 'dots',
      points: shifted(nails, 0.8 * offset * radius, offset * radius),
      radius: share * radius,
      color,
    };
  };
  const dome = Array.from({ length: 9 }, (_, ring) => {
    const tint =
      ring < 4 ? mix(style.nailColor, '#1c1004', 0.6 - 0.17 * ring) : mix(style.nailColor, '#fffdf2', 0.2 * (ring - 4));
    return disc(-0.048 * ring, 1 - 0.105 * ring, tint);
  });
  return {
    ground: () => (alphaOf(style.background) === 1 ? grain(layout.bleed, style.background) : []),
    wind: (runs) => runs.flatMap(windRun),
    nails: () => [disc(0.85, 1.3, '#0000001a'), disc(0.7, 1.1, '#00000026'), disc(0.5, 0.95, '#00000038'), ...dome],
  };
}
