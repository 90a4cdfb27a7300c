import { badValue } from './errors.js';

export const MM_PER_INCH = 25.4;
const MILLIMETRES: Readonly<Record<string, number>> = {
  mm: 1,
  cm: 10,
  m: 1000,
  in: 25.4,
  '"': 25.4,
  ft: 304.8,
  pt: 25.4 / 72,
};

/** A number, or text with a unit such as `1mm`, `3/4in`, `40px` or `0.1cell`. */
export type Length = number | string;

export interface Measured {
  readonly amount: number;
  /** Empty for a bare number. */
  readonly unit: 'mm' | 'px' | 'cell' | '';
}

export function parseLength(name: string, length: Length): Measured {
  const parts = /^(?:(\d+)[ -](?=\d+\/))?(\d+\.?\d*|\.\d+)(?:\/([1-9]\d*))?\s*([a-z"]*)$/.exec(
    String(length).trim().toLowerCase(),
  );
  const unit = parts?.[4].replace(/^cells$/, 'cell').replace(/^inch(es)?$/, 'in') ?? '?';
  const amount = Number(parts?.[1] ?? 0) + Number(parts?.[2]) / Number(parts?.[3] ?? 1);
  if (Number.isFinite(amount)) {
    if (Object.hasOwn(MILLIMETRES, unit)) return { amount: amount * MILLIMETRES[unit], unit: 'mm' };
    if (unit === '' || unit === 'px' || unit === 'cell') return { amount, unit };
  }
  throw badValue(name, 'a length of 0 or more, such as 12, 1.5mm, 2cm or 1/8in', length);
}

export function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}

export interface Paper {
  readonly width: number;
  readonly height: number;
  readonly unit: 'mm' | 'px';
  /** A named size has no orientation of its own. */
  readonly name?: string;
}

const PAPERS: Readonly<Record<string, readonly [number, number]>> = {
  A0: [841, 1189],
  A1: [594, 841],
  A2: [420, 594],
  A3: [297, 420],
  A4: [210, 297],
  A5: [148, 210],
  A6: [105, 148],
  Letter: [215.9, 279.4],
  Legal: [215.9, 355.6],
  Tabloid: [279.4, 431.8],
};

export function parsePaper(paper: string): Paper {
  const text = String(paper).trim().toLowerCase();
  const name = Object.keys(PAPERS).find((known) => known.toLowerCase() === text);
  if (name) return { width: PAPERS[name][0], height: PAPERS[name][1], unit: 'mm', name };
  const parts = /^([\d.]+)\s*(mm|cm|m|in|ft|pt|px|")?\s*[x×]\s*([\d.]+)\s*(mm|cm|m|in|ft|pt|px|")?$/.exec(text);
  // A bare 24x36 means inches or centimetres, never pixels.
  const least = parts?.[2] || parts?.[4] ? 0 : 200;
  if (parts && Number(parts[1]) > least && Number(parts[3]) > least) {
    const width = parseLength('paper', parts[1] + (parts[2] ?? parts[4] ?? 'px'));
    const height = parseLength('paper', parts[3] + (parts[4] ?? parts[2] ?? 'px'));
    if (width.unit === height.unit)
      return { width: width.amount, height: height.amount, unit: width.unit as Paper['unit'] };
  }
  throw badValue('paper', 'A0 to A6, Letter, or a size such as 24x36in, 50x70cm or 4500x5400px', paper);
}
