// The renderer knows less than a browser, and leaves out in silence what it does not know. So an SVG is rewritten
// first. Only the tags that need it are touched, and a file that needs nothing is drawn as it stands.

import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import type { Element, ParentNode } from 'domhandler';
import { DomUtils, parseDocument } from 'htmlparser2';
import { decodeText } from '../../../support/decode-text.js';
import { LIMITS } from '../../../support/limits.js';
import { sharp } from '../../packages.js';
import { cascadeOf, type Declarations, MODERN, resolved } from './css.js';
import { firstFamilyIn, type TextNeeds } from './text.js';

type Attributes = Record<string, string>;

/** What an element takes from those around it. */
interface Inherited {
  readonly style: Declarations;
  /** Pixels to a unit. */
  readonly scale: number;
}

const SHAPES = /^(\w+:)?(path|line|polyline|polygon|rect|circle|ellipse|use)$/;
const INHERITED = ['fill', 'stroke', 'stroke-width', 'font-family'];
/** In pixels: an outline thinner than the first may vanish, and is drawn as wide as the second. */
const HAIRLINE = 0.6;
const VISIBLE = 1.5;
/** The renderer refuses an attribute of 10 MB. */
const LONGEST_PICTURE = 6_000_000;
const PICTURE_SIDE = 2400;

function textOfSvg(bytes: Buffer): string {
  const declared = /^<\?xml[^>]*encoding\s*=\s*["']([\w-]+)/.exec(bytes.toString('latin1', 0, 200))?.[1] ?? '';
  const encoding = /^utf/i.test(declared) ? null : normalizeEncoding(declared);
  return (encoding ? legacyHookDecode(bytes, encoding) : (decodeText(bytes)?.text ?? ''))
    .trimStart()
    .replace(/^(<\?xml[^>]*encoding\s*=\s*["'])[\w-]+/, '$1UTF-8');
}

/** Where an element's opening tag lies in the text. */
function openingTagOf({ name, startIndex }: Element, svg: string): { from: number; to: number } {
  const from = svg.indexOf(`<${name}`, startIndex ?? 0);
  const marks = /["'>]/g;
  marks.lastIndex = from;
  for (let mark = marks.exec(svg); mark && mark[0] !== '>'; mark = marks.exec(svg))
    marks.lastIndex = svg.indexOf(mark[0], marks.lastIndex) + 1 || svg.length;
  return { from, to: marks.lastIndex || svg.length };
}

function scaleOf(transform = ''): number {
  return [...transform.matchAll(/(scale|matrix)\s*\(([^)]*)\)/g)].reduce((scale, [, kind, list]) => {
    const [a, b = a, c, d] = list
      .trim()
      .split(/[\s,]+/)
      .map(Number);
    return scale * (Math.sqrt(Math.abs(kind === 'scale' ? a * b : a * d - b * c)) || 1);
  }, 1);
}

const UNITS: Readonly<Record<string, number>> = { '': 1, px: 1, pt: 4 / 3, mm: 96 / 25.4, cm: 96 / 2.54, in: 96 };

function unitsIn(length = '1'): number {
  const [, amount, unit] = /^\s*([\d.]+(?:e-?\d+)?)([a-z%]*)\s*$/i.exec(length) ?? [];
  return Number(amount) * UNITS[unit];
}

/** Gives an SVG with a viewBox a size in pixels: its own may round to nothing, or overflow. Returns the pixels to a unit. */
function sizeRoot(root: Attributes, side?: number): number {
  const [, , across, down] = (root.viewBox ?? '')
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  const own = Math.max(unitsIn(root.width ?? ''), unitsIn(root.height ?? ''));
  if (!(across > 0 && down > 0)) return (side ?? own) / own || 1;
  const scale = (side ?? (own || Math.max(across, down))) / Math.max(across, down);
  if (side && !root.preserveAspectRatio?.startsWith('none'))
    Object.assign(root, { width: String(scale * across), height: String(scale * down) });
  return scale;
}

/** An embedded picture in a form and of a size that the renderer takes. */
async function mendPicture(attributes: Attributes, key: string): Promise<void> {
  const [head, type = ''] = /^\s*data:(?:image\/)?([\w+/-]*)[^,]*;base64,/i.exec(attributes[key].slice(0, 200)) ?? [];
  if (!head || (/^(png|jpe?g|gif|svg\+xml)$/i.test(type) && attributes[key].length < LONGEST_PICTURE)) return;
  const bytes = Buffer.from(attributes[key].slice(head.length).replace(/&#x?[\da-f]+;/gi, ''), 'base64');
  const image = sharp(bytes, { limitInputPixels: LIMITS.imagePixels });
  const { width, height, hasAlpha } = await image.metadata();
  attributes.width ??= String((width * unitsIn(attributes.height ?? String(height))) / height);
  attributes.height ??= String((height * unitsIn(attributes.width)) / width || height);
  for (
    let side = PICTURE_SIDE, packed = '';
    packed === '' || packed.length > LONGEST_PICTURE;
    side = Math.ceil(0.7 * side)
  ) {
    const reduced = image.clone().resize(side, side, { fit: 'inside', withoutEnlargement: true });
    const isPlain = hasAlpha || (side === PICTURE_SIDE && bytes.length < LONGEST_PICTURE / 4);
    packed = (await (isPlain ? reduced.png() : reduced.jpeg({ quality: 92 })).toBuffer()).toString('base64');
    attributes[key] = `data:image/${isPlain ? 'png' : 'jpeg'};base64,${packed}`;
  }
}

export interface PreparedSvg {
  readonly bytes: Buffer;
  /** The pictures that it links to, which are not fetched. */
  readonly links: readonly string[];
  /** The colours that could not be worked out. */
  readonly unknown: readonly string[];
  readonly text: TextNeeds;
}

/** `side` is the longer side at which it will be drawn. */
export async function prepareSvg(bytes: Buffer, side?: number): Promise<PreparedSvg> {
  const svg = textOfSvg(bytes);
  const document = parseDocument(svg, { xmlMode: true, decodeEntities: false, withStartIndices: true });
  const tags = DomUtils.findAll(() => true, document.children);
  const sheets = tags.filter(({ name }) => /^(\w+:)?style$/.test(name)).map((sheet) => DomUtils.textContent(sheet));
  const cascade = cascadeOf(sheets.map((sheet) => sheet.replaceAll('&gt;', '>')));
  const links = new Set<string>();
  const unknown = new Set<string>();
  const text: TextNeeds = { kinds: new Set(), families: new Set() };
  const edits: { from: number; to: number; text: string }[] = [];
  const inherited = new Map<ParentNode | null, Inherited>();

  for (const tag of tags) {
    const attributes = { ...tag.attribs };
    const around = inherited.get(tag.parent) ?? { style: {}, scale: sizeRoot(attributes, side) };
    const own = { ...attributes, ...cascade(tag) };
    const passed = Object.entries(own).filter(([name]) => name.startsWith('--') || INHERITED.includes(name));
    const style = { ...around.style, ...Object.fromEntries(passed) };
    const scale = around.scale * scaleOf(own.transform);
    inherited.set(tag, { style, scale });

    const added: string[] = [];
    const kind = tag.name.replace(/^\w+:/, '');
    // The renderer would draw the box of flowed text as a block.
    if (kind === 'flowRoot') added.push('display:none');
    if (/^(flowRoot|textPath)$/.test(kind) && DomUtils.textContent(tag).trim())
      text.kinds.add(kind === 'flowRoot' ? 'flowed text' : 'text on a path');
    if (/^(text|tspan)$/.test(kind) && tag.children.some((child) => child.type === 'text' && child.data.trim()))
      text.families.add(firstFamilyIn(style['font-family']));
    for (const [name, value] of Object.entries(own)) {
      if (name.startsWith('--') || /href$|^style$/.test(name) || !MODERN.test(value)) continue;
      const plain = resolved(value, style, unknown);
      if (value === attributes[name]) attributes[name] = plain;
      else added.push(`${name}:${plain} !important`);
    }
    const isOutline =
      SHAPES.test(tag.name) &&
      (style.stroke ?? 'none') !== 'none' &&
      (/^(none|transparent)$/.test(style.fill) || /line$/.test(tag.name));
    const wide = unitsIn(resolved(style['stroke-width'] ?? '1', style, new Set()));
    const isUnscaled = own['vector-effect'] === 'non-scaling-stroke';
    if (isOutline && wide > 0 && wide * (isUnscaled ? 1 : scale) < (isUnscaled ? VISIBLE : HAIRLINE))
      added.push(`stroke-width:${VISIBLE / scale}`, 'vector-effect:none');
    if (added.length > 0) attributes.style = [attributes.style, ...added].filter(Boolean).join(';');

    const link = Object.keys(attributes).find((name) => /(^|:)href$/.test(name));
    if (link && /^(\w+:)?(image|use)$/.test(tag.name)) {
      if (/^\s*data:/i.test(attributes[link].slice(0, 20))) await mendPicture(attributes, link);
      else if (/^\s*[^#\s]/.test(attributes[link])) links.add(attributes[link]);
    }
    if (Object.keys(attributes).every((name) => attributes[name] === tag.attribs[name])) continue;
    const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${value.replaceAll('"', '&quot;')}"`);
    const { from, to } = openingTagOf(tag, svg);
    edits.push({ from, to, text: `<${tag.name}${written.join('')}${svg[to - 2] === '/' ? '/' : ''}>` });
  }
  const parts = edits.flatMap((edit, at) => [svg.slice(edits[at - 1]?.to ?? 0, edit.from), edit.text]);
  return {
    bytes: Buffer.from(parts.join('') + svg.slice(edits.at(-1)?.to ?? 0)),
    links: [...links],
    unknown: [...unknown],
    text,
  };
}
