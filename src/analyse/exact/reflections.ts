import { boundsOf, type Mask } from '../../model/board.js';

export type Reflection = (id: number) => number;

/** The turns and reflections that map a shape onto itself, the identity first. */
export function reflectionsOf(mask: Mask): Reflection[] {
  const { left, top, width, height } = boundsOf(mask);
  const all = Array.from(
    { length: width === height ? 8 : 4 },
    (_, kind): Reflection =>
      (id) => {
        const [across, down] = [(id % mask.width) - left, Math.floor(id / mask.width) - top];
        const [x, y] = kind & 4 ? [down, across] : [across, down];
        return (top + (kind & 2 ? height - 1 - y : y)) * mask.width + left + (kind & 1 ? width - 1 - x : x);
      },
  );
  return all.filter((reflect) => mask.on.every((square, id) => !square || mask.on[reflect(id)]));
}

/** One reflection for each cell of a start's class; none where a lower cell stands for the class. */
export function classOf(start: number, reflections: readonly Reflection[]): Reflection[] {
  const images = reflections.map((reflect) => reflect(start));
  return images.some((image) => image < start) ? [] : reflections.filter((_, i) => images.indexOf(images[i]) === i);
}
