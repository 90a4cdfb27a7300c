import { converter, formatHex, formatHex8, parse } from 'culori';
import { badValue } from './errors.js';
import { itemsOf } from './text.js';

/** `#rrggbb`, or `#rrggbbaa` where it is not opaque. */
export type Color = string;

/** The parser throws on some malformed colours, where it usually gives nothing. */
function parsed(text: string): ReturnType<typeof parse> {
  try {
    return parse(text);
  } catch {
    return undefined;
  }
}

export function parseColor(name: string, text: string): Color {
  const written = String(text).trim().toLowerCase();
  // A bare number would pass for hex digits, and hide a slip such as 123.
  const color = /^\d+$/.test(written) ? undefined : parsed(written === 'none' ? 'transparent' : written);
  if (!color) throw badValue(name, 'a CSS colour, such as crimson, "#1d3557" or "rgb(0 0 0 / 50%)"', text);
  return (color.alpha ?? 1) < 1 ? formatHex8(color) : formatHex(color);
}

/** Reads colours from a list, or from text with commas between them. */
export function parseColors(name: string, list: string | readonly string[]): Color[] {
  const parts = Array.isArray(list) ? list : itemsOf(list);
  return (parts.length > 0 ? parts : ['']).map((part) => parseColor(name, part));
}

export function alphaOf(color: Color): number {
  return color.length === 7 ? 1 : Number.parseInt(color.slice(7), 16) / 255;
}

export function withAlpha(color: Color, alpha: number): Color {
  return (
    color.slice(0, 7) +
    Math.round(255 * alpha)
      .toString(16)
      .padStart(2, '0')
  );
}

export function hexOf(red: number, green: number, blue: number): Color {
  return `#${((red << 16) | (green << 8) | blue).toString(16).padStart(6, '0')}`;
}

const toOklab = converter('oklab');
const perceived = (color: Color): { l: number; a: number; b: number } => toOklab(color) ?? { l: 0, a: 0, b: 0 };

/** A step from one colour to another in Oklab, where even steps look even. */
export function mix(from: Color, to: Color, share: number): Color {
  const [one, other] = [perceived(from), perceived(to)];
  const between = (a: number, b: number): number => a + (b - a) * share;
  const color = formatHex({
    mode: 'oklab',
    l: between(one.l, other.l),
    a: between(one.a, other.a),
    b: between(one.b, other.b),
  });
  const alpha = between(alphaOf(from), alphaOf(to));
  return alpha < 1 ? withAlpha(color, alpha) : color;
}

export function isDark(color: Color): boolean {
  return alphaOf(color) > 0.5 && perceived(color).l < 0.55;
}

/** How far apart two colours look: about 1 from black to white. */
export function difference(one: Color, other: Color, hueWeight = 1): number {
  const [a, b] = [perceived(one), perceived(other)];
  return Math.hypot(a.l - b.l, hueWeight * (a.a - b.a), hueWeight * (a.b - b.b));
}

/** Whether one colour can stand in for another: a lighter, darker or duller one can, but not another hue or a grey. */
export function isSubstitute(one: Color, other: Color): boolean {
  const [a, b] = [perceived(one), perceived(other)];
  const [least, most] = [a, b].map((color) => Math.hypot(color.a, color.b)).sort((x, y) => x - y);
  const hueDifference = Math.sqrt(Math.max(0, (a.a - b.a) ** 2 + (a.b - b.b) ** 2 - (most - least) ** 2));
  return Math.abs(a.l - b.l) < 0.3 && hueDifference < 0.12 && (most < 0.1 || least > 0.04);
}

/** From 0 for black to 1 for white. */
export function lightnessOf(color: Color): number {
  return perceived(color).l;
}

/** How well a thread shows on a ground. Near black the eye tells less than `difference` does. */
export function showing(thread: Color, ground: Color): number {
  const [a, b] = [perceived(thread), perceived(ground)];
  return Math.hypot(Math.max(a.l, 0.24) - Math.max(b.l, 0.24), a.a - b.a, a.b - b.b);
}

/**
 * Warm paper and midnight, and for threads that are both pale and dark, clear tints and then deep ones. A grey would
 * show them as well, and look drab.
 */
const GROUNDS = ['#faf6ee', '#141b2d', '#a8d8ea', '#f5c3b8', '#b3dfc1', '#f6d683', '#cbbbe8', '#1f6f78', '#7a2f4f'];
const SHOWS_WELL = 0.17;

/** The first ground on which every one of some threads shows well, or else the one on which the faintest shows best. */
export function groundFor(threads: readonly Color[]): Color {
  const least = GROUNDS.map((ground) => Math.min(SHOWS_WELL, ...threads.map((thread) => showing(thread, ground))));
  return GROUNDS[least.indexOf(Math.max(...least))];
}
