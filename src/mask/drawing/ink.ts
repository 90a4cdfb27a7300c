import { boundsOf, countCells, type Mask } from '../../model/board.js';
import { darknessAt, type Pixels } from '../../model/pixels.js';
import { distancesTo, maskWhere, patchesOf } from '../image/morphology.js';
import { type Plane, planeOf, sample } from '../image/plane.js';
import { crop, strokeWidth } from '../image/resample.js';
import { levelsOf, mayShowPaper, penStrokes } from './pen.js';

/** The longer side of the grid on which strokes are worked. */
const SIDE = 640;
/** The paper's shade is judged in so many blocks along that side. */
const BLOCKS = 16;

/** As a share of the side: a lone mark smaller than this is dust. */
const DUST = 0.007;

/** How light the paper is. Colour counts as ink, so the darkest channel tells. */
function lightAt(data: Pixels['data'], at: number, negative: boolean): number {
  const light = negative
    ? 255 - Math.max(data[at], data[at + 1], data[at + 2])
    : Math.min(data[at], data[at + 1], data[at + 2]);
  return 1 - ((255 - light) * data[at + 3]) / 65_025;
}

/** Each square's darkest pixel, so that no hairline fades, and the mean of its pixels. */
function pooled(
  { width: across, height: down, data }: Pixels,
  negative: boolean,
): { darkest: Plane; mean: Plane; source: Int32Array } {
  const step = Math.max(across, down) / SIDE;
  const [width, height] = [across, down].map((side) => Math.max(1, Math.round(side / step)));
  const source = new Int32Array(width * height);
  const mean = planeOf({ width, height }, () => 0);
  const darkest = planeOf(mean, (id) => {
    const [x, y] = [id % width, Math.floor(id / width)];
    const [left, top] = [Math.floor((x * across) / width), Math.floor((y * down) / height)];
    const [right, bottom] = [
      Math.max(left + 1, Math.floor(((x + 1) * across) / width)),
      Math.max(top + 1, Math.floor(((y + 1) * down) / height)),
    ];
    let least = 2;
    for (let row = top; row < bottom; row++) {
      for (let pixel = row * across + left; pixel < row * across + right; pixel++) {
        const light = lightAt(data, 4 * pixel, negative);
        mean.values[id] += light / ((right - left) * (bottom - top));
        if (light >= least) continue;
        least = light;
        source[id] = pixel;
      }
    }
    return least;
  });
  return { darkest, mean, source };
}

/** The bare paper under each square, as a scan or a phone lights it unevenly. */
function paperUnder(light: Plane): Plane {
  const block = SIDE / BLOCKS;
  const blocks = planeOf({ width: Math.ceil(light.width / block), height: Math.ceil(light.height / block) }, () => 0);
  light.values.forEach((value, id) => {
    const at = Math.floor(id / light.width / block) * blocks.width + Math.floor((id % light.width) / block);
    blocks.values[at] = Math.max(blocks.values[at], value);
  });
  // A block that is all ink has no paper of its own.
  const lightest = Math.max(0.01, ...blocks.values);
  const paper = planeOf(blocks, (id) => (blocks.values[id] < 0.45 * lightest ? lightest : blocks.values[id]));
  return planeOf(light, (id) => sample(paper, (id % light.width) / block - 0.5, id / light.width / block - 0.5));
}

/** Whether some marks hold clearly more than the pen's strokes. Where they do not, they stand as they are. */
function hasMoreThan(marks: Mask, strokes: Mask): boolean {
  const distances = distancesTo(strokes);
  return countCells(strokes) > 0 && countCells(maskWhere(marks, (id) => marks.on[id] === 1 && distances[id] > 3)) > 20;
}

/** Whether a photograph shows a few pen strokes on a large bare sheet. */
export function isPhotographOfDrawing(pixels: Pixels): boolean {
  const pen = mayShowPaper(pixels) ? penStrokes(pixels, pooled(pixels, false)) : undefined;
  return pen !== undefined && pen.bare > 0.88 && strokeWidth(pen.marks) < SIDE / 50;
}

/** The strokes of a drawing in their colours, cropped, with room round them. `dust` counts the specks left out, and `others` names the rest. */
export function inkIn(
  pixels: Pixels,
  { invert = false, threshold, clean = true }: { invert?: boolean; threshold?: number; clean?: boolean },
): Mask & { dust: number; others: readonly string[] } {
  const { darkest, mean, source } = pooled(pixels, invert);
  const paper = paperUnder(mean).values;
  const ink = planeOf(darkest, (id) => 1 - darkest.values[id] / paper[id]).values;
  const { grain, stroke } = levelsOf(ink);
  const all = maskWhere(darkest, (id) =>
    threshold === undefined ? ink[id] > stroke : 255 * darkest.values[id] < threshold,
  );
  const mayClean = clean && !invert && threshold === undefined && mayShowPaper(pixels);
  const pen = mayClean ? penStrokes(pixels, { darkest, mean }) : undefined;
  const { marks, others } =
    pen && pen.others.length > 0 && hasMoreThan(all, pen.marks) ? pen : { marks: all, others: [] };
  const near = distancesTo(marks);
  let dust = 0;
  for (const group of patchesOf(maskWhere(marks, (id) => near[id] <= 2))) {
    // Paper without grain was never scanned, and has no dust.
    if ((grain < 0.002 && marks === all) || group.length >= (DUST * SIDE + 3) * (DUST * SIDE + 3)) continue;
    for (const id of group) marks.on[id] = 0;
    dust++;
  }
  const colors = new Uint8Array(3 * source.length).map(
    (_, at) => pixels.data[4 * source[Math.floor(at / 3)] + (at % 3)],
  );
  const { left, top, width, height } = boundsOf(marks);
  const room = 2 + Math.ceil(Math.max(width, height) / 10);
  return {
    ...crop(
      { ...marks, colors },
      { left: left - room, top: top - room, width: width + 2 * room, height: height + 2 * room },
    ),
    dust,
    others,
  };
}

/** In levels of darkness: what a real edge changes by at the least, within a hundredth of the picture. */
const SOFTEST_EDGE = 10;

/** Whether a shape's edge is only where uneven light on the paper crosses the threshold. */
export function isShadow({ width, height, data }: Pixels, { on }: Mask): boolean {
  const step = Math.floor(Math.max(width, height) / 100);
  let edges = 0;
  let soft = 0;
  for (let y = 0; step > 2 && y + step < height; y += step) {
    for (let id = y * width; id + step < (y + 1) * width; id += step) {
      for (const other of [id + step, id + step * width]) {
        if (on[id] === on[other]) continue;
        edges++;
        soft += Number(Math.abs(darknessAt(data, 4 * id) - darknessAt(data, 4 * other)) < SOFTEST_EDGE);
      }
    }
  }
  return soft > 30 && 10 * soft > edges;
}
