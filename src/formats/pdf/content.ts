import { inVisualOrder } from '../../mask/lettering/shaping.js';
import { type Scene, type Shape, shapesOf, spansOf, type Text } from '../../render/scene.js';
import { alphaOf } from '../../support/color.js';
import type { PdfFont } from './font.js';
import { short } from './objects.js';

/** What a page's operators refer to by name. */
export interface Resources {
  font(weight: 'regular' | 'bold' | 'unseen'): PdfFont;
  /** The name of the graphics state that paints with this opacity, and over or into what lies under it. */
  state(alpha: number, multiply: boolean): string;
}

/** The control points' distance that makes four curves a circle. */
const KAPPA = 0.5522847498;
/** Dots that are filled at one go, so that no reader must hold a path of millions. */
const DOTS_PER_PATH = 50_000;

/** Beyond this many, a dot is a round-ended stroke of no length to speak of, which takes a sixth of the bytes. */
const MOST_CIRCLES = 20_000;

/** A place on the page to a thousandth of a point. Whole numbers are written several times as fast as fractions. */
function place(value: number): string {
  const thousandths = Math.round(1000 * value);
  return thousandths < 0
    ? String(thousandths / 1000)
    : (Math.floor(thousandths / 1000) | 0) + DECIMALS[thousandths % 1000];
}

const DECIMALS = Array.from({ length: 1000 }, (_, rest) => String(rest / 1000).slice(1));

function* speckOperators({ points, radius }: Extract<Shape, { kind: 'dots' }>, scale: number): Generator<string> {
  yield `${short(2 * scale * radius)} w\n`;
  for (let i = 0; i < points.length; i += 2) {
    const y = place(scale * points[i + 1]);
    if (i > 0 && i % (2 * DOTS_PER_PATH) === 0) yield 'S\n';
    yield `${place(scale * points[i])} ${y} m ${place(scale * points[i] + 0.002)} ${y} l\n`;
  }
  yield 'S\n';
}

function* dotOperators(shape: Extract<Shape, { kind: 'dots' }>, scale: number, paint: string): Generator<string> {
  const { points } = shape;
  const r = scale * shape.radius;
  const k = KAPPA * scale * shape.radius;
  for (let i = 0; i < points.length; i += 2) {
    const [x, y] = [scale * points[i], scale * points[i + 1]];
    const [x0, x1, x2, x3, x4] = [x - r, x - k, x, x + k, x + r].map(short);
    const [y0, y1, y2, y3, y4] = [y - r, y - k, y, y + k, y + r].map(short);
    if (i > 0 && i % (2 * DOTS_PER_PATH) === 0) yield paint;
    yield `${x4} ${y2} m ${x4} ${y3} ${x3} ${y4} ${x2} ${y4} c ${x1} ${y4} ${x0} ${y3} ${x0} ${y2} c ${x0} ${y1} ${x1} ${y0} ${x2} ${y0} c ${x3} ${y0} ${x4} ${y1} ${x4} ${y2} c\n`;
  }
}

/** Outlines, over unseen text by which a reader can search and copy them. */
function* glyphOperators(
  shape: Extract<Shape, { kind: 'glyphs' }>,
  scale: number,
  resources: Resources,
): Generator<string> {
  const { points } = shape;
  for (const [from, to] of spansOf(shape))
    for (let i = from; i < to; i += 2)
      yield `${short(scale * points[i])} ${short(scale * points[i + 1])} ${i === from ? 'm' : 'l'}\n`;
  const unseen: Text = { ...shape, kind: 'text', align: 'center', text: inVisualOrder(shape.text) };
  yield `f q 3 Tr ${textOperators(unseen, scale, resources, 'unseen')}Q\n`;
}

function* pathOperators(shape: Exclude<Shape, { kind: 'text' | 'glyphs' }>, scale: number): Generator<string> {
  const { points } = shape;
  if (shape.kind === 'dots' && !shape.outline && points.length > 2 * MOST_CIRCLES)
    return yield* speckOperators(shape, scale);
  const width = shape.kind === 'dots' ? shape.outline : shape.kind === 'polygons' ? 0 : shape.width;
  const paint = width ? 'S\n' : shape.kind === 'line' ? 'f*\n' : 'f\n';
  if (width) yield `${short(scale * width)} w\n`;
  if (shape.kind === 'dots') yield* dotOperators(shape, scale, paint);
  else {
    const span = shape.kind === 'line' ? points.length : shape.kind === 'segments' ? 4 : 2 * shape.corners;
    for (let i = 0; i < points.length; i += 2)
      yield `${place(scale * points[i])} ${place(scale * points[i + 1])} ${i % span === 0 ? 'm' : 'l'}\n`;
    if (shape.kind === 'line' && shape.closed) yield 'h\n';
  }
  yield paint;
}

function textOperators(
  shape: Text,
  scale: number,
  resources: Resources,
  weight: Parameters<Resources['font']>[0] = shape.bold ? 'bold' : 'regular',
): string {
  const { operator, width } = resources.font(weight).set(shape.text);
  const size = scale * shape.size;
  const x = scale * shape.x - ({ left: 0, center: 0.5, right: 1 }[shape.align ?? 'left'] * width * size) / 1000;
  return `BT /${weight} 1 Tf ${short(size)} 0 0 ${-short(size)} ${short(x)} ${short(scale * shape.y)} Tm ${operator} ET\n`;
}

/** A filled line as its inside, which is a line of no width, and then its edge. */
function inCoats(shape: Shape): Shape[] {
  if (shape.kind !== 'line' || !shape.fill) return [shape];
  return [{ ...shape, color: shape.fill, width: 0 }, ...(shape.width > 0 ? [shape] : [])];
}

/** The operators that draw a scene, in points from its top left. `image` names its photograph. */
export function* operatorsOf(scene: Scene, scale: number, resources: Resources, image: string): Generator<string> {
  yield `1 0 0 -1 0 ${short(scale * scene.height)} cm 1 J 1 j\n`;
  if (scene.photograph) {
    const { x, y, width, height } = scene.photograph.rect;
    yield `q ${[width, 0, 0, -height, x, y + height].map((value) => short(scale * value)).join(' ')} cm /${image} Do Q\n`;
  }
  let color = '';
  let alpha = 1;
  let multiply = false;
  for (const shape of shapesOf(scene).flatMap(inCoats)) {
    if (shape.color !== color) {
      color = shape.color;
      const channels = [1, 3, 5].map((at) => short(Number.parseInt(color.slice(at, at + 2), 16) / 255)).join(' ');
      yield `${channels} rg ${channels} RG\n`;
    }
    const multiplies = 'multiply' in shape && shape.multiply === true;
    if (alphaOf(color) !== alpha || multiplies !== multiply) {
      [alpha, multiply] = [alphaOf(color), multiplies];
      yield `/${resources.state(alpha, multiply)} gs\n`;
    }
    if (shape.kind === 'text') yield textOperators(shape, scale, resources);
    else if (shape.points.length > 0)
      yield* shape.kind === 'glyphs' ? glyphOperators(shape, scale, resources) : pathOperators(shape, scale);
  }
}
