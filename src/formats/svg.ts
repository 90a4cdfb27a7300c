import { FONTS } from '../mask/lettering/fonts.js';
import { type Coordinates, FONT_FAMILY, type Scene, type Shape, spansOf } from '../render/scene.js';
import { toBase64 } from '../support/bytes.js';
import { gathered } from '../support/chunks.js';
import { alphaOf, type Color } from '../support/color.js';
import { MM_PER_INCH } from '../support/units.js';
import type { WriteContext } from './format.js';
import { hasText } from './raster/bands.js';

/** Makes text safe within XML or HTML, and drops the characters that XML forbids. */
export function escapeXml(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ').replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

export interface SvgExtras {
  /** Elements to put first, such as metadata or a style sheet. */
  readonly head?: string;
}

/** Some readers refuse a longer attribute, so paths are cut at this many coordinates. */
const LONGEST_PATH = 600_000;

function paintOf(property: 'fill' | 'stroke', color: Color): string {
  const opacity = color.length === 7 ? '' : ` ${property}-opacity="${alphaOf(color).toFixed(3)}"`;
  return `${property}="${color.slice(0, 7)}"${opacity}`;
}

function* elementsOf(shape: Shape, number: (value: number) => number): Generator<string> {
  const inside =
    shape.kind === 'line' && shape.fill ? `${paintOf('fill', shape.fill)} fill-rule="evenodd"` : 'fill="none"';
  const stroke = (width: number): string =>
    width === 0
      ? inside
      : `${inside} ${paintOf('stroke', shape.color)} stroke-width="${number(width)}"${'multiply' in shape && shape.multiply ? ' style="mix-blend-mode:multiply"' : ''}`;
  if (shape.kind === 'text') {
    const anchor = { left: 'start', center: 'middle', right: 'end' }[shape.align ?? 'left'];
    const font = `font-family="${shape.family ?? `${FONT_FAMILY}, Inter, Helvetica, Arial, sans-serif`}" font-size="${number(shape.size)}"${shape.bold ? ' font-weight="600"' : ''}`;
    yield `<text x="${number(shape.x)}" y="${number(shape.y)}" ${font} text-anchor="${anchor}" ${paintOf('fill', shape.color)}>${escapeXml(shape.text)}</text>\n`;
    return;
  }
  const { points } = shape;
  if (shape.kind === 'glyphs') {
    const data = spansOf(shape).map(([from, to]) => `${pathData(points, from, to, number)}Z`);
    yield `<path ${paintOf('fill', shape.color)} role="img" aria-label="${escapeXml(shape.text)}" d="${data.join('')}"/>\n`;
    return;
  }
  if (shape.kind === 'dots') {
    yield `<g ${shape.outline ? stroke(shape.outline) : paintOf('fill', shape.color)}>\n`;
    for (let at = 0; at < points.length; at += 2) {
      yield `<circle cx="${number(points[at])}" cy="${number(points[at + 1])}" r="${number(shape.radius)}"/>\n`;
    }
    yield '</g>\n';
    return;
  }
  const paint = shape.kind === 'polygons' ? paintOf('fill', shape.color) : stroke(shape.width);
  if (shape.kind === 'line') {
    const longest = shape.fill ? Infinity : LONGEST_PATH;
    const isCut = points.length > longest;
    for (let at = 0; at < points.length; at += longest) {
      const end = Math.min(at + longest + 2, points.length + (isCut && shape.closed ? 2 : 0));
      yield `<path ${paint} d="${pathData(points, at, end, number)}${shape.closed && !isCut ? 'Z' : ''}"/>\n`;
    }
    return;
  }
  const span = shape.kind === 'polygons' ? 2 * shape.corners : 4;
  for (let at = 0; at < points.length; ) {
    let data = '';
    for (const end = Math.min(points.length, at + LONGEST_PATH); at < end; at += span) {
      data += pathData(points, at, at + span, number) + (shape.kind === 'polygons' ? 'Z' : '');
    }
    yield `<path ${paint} d="${data}"/>\n`;
  }
}

function pathData(points: Coordinates, from: number, to: number, number: (value: number) => number): string {
  const parts: string[] = [];
  for (let at = from; at < to; at += 2)
    parts.push(`${number(points[at % points.length])} ${number(points[(at + 1) % points.length])}`);
  return `M${parts.join('L')}`;
}

/** The SVG in pieces. A page of real size is drawn in millimetres, and each layer is an Inkscape layer. */
export function* svgParts(scene: Scene, { head = '' }: SvgExtras = {}): Generator<string> {
  const [scale, unit] = scene.physical ? [MM_PER_INCH / scene.dpi, 'mm'] : [1, ''];
  const number = (value: number): number => Math.round(1000 * scale * value) / 1000;
  const [width, height] = [number(scene.width), number(scene.height)];
  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  yield '<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"';
  const sheet = scene.layers.find(({ isSheet }) => isSheet)?.shapes[0];
  yield ` width="${width}${unit}" height="${height}${unit}" viewBox="0 0 ${width} ${height}"${sheet ? ` style="background:${sheet.color}"` : ''}>\n${head}`;
  for (const [index, { name, label = name, shapes }] of scene.layers
    .filter((layer) => layer.shapes.length > 0 && !layer.isSheet)
    .entries()) {
    yield `<g id="${name}" inkscape:groupmode="layer" inkscape:label="${index + 1} ${escapeXml(label)}" stroke-linecap="round" stroke-linejoin="round">\n`;
    for (const shape of shapes) yield* elementsOf(shape, number);
    yield '</g>\n';
  }
  yield '</svg>\n';
}

export function toSvg(scene: Scene): string {
  return [...svgParts(scene)].join('');
}

/** An SVG with its artwork, and with the font that its caption was fitted to. Numbers look well in any font. */
export async function* svgFileParts(
  scene: Scene,
  { tour, encoders }: WriteContext,
): AsyncGenerator<string | Uint8Array> {
  const needsFont = scene.layers.some(({ name, shapes }) => name === 'marks' && hasText(shapes));
  const font = needsFont
    ? `<style>@font-face{font-family:"${FONT_FAMILY}";src:url(data:font/ttf;base64,${toBase64(await encoders.asset(FONTS.regular))})}</style>\n`
    : '';
  yield* gathered(svgParts(scene, { head: (tour ? `<metadata>${tour()}</metadata>\n` : '') + font }));
}
