import { readFileSync } from 'node:fs';
import { type Rect, type Scene, type Shape, shapesOf, type Text } from '../../render/scene.js';
import { alphaOf } from '../../support/color.js';
import { FONTS, packaged } from '../assets.js';
import { pdfkit } from '../natives.js';

const POINTS_PER_INCH = 72;
/** The control points' distance that makes four curves a circle. */
const KAPPA = 0.5522847498;

const short = (value: number): number => Math.round(1000 * value) / 1000;

/** Path operators, written directly: pdfkit's calls cost ten times as much for each point. */
function pathOf(shape: Exclude<Shape, Text>, scale: number): string {
  const { points } = shape;
  const operators: string[] = [];
  const at = (i: number, dx = 0, dy = 0): string =>
    `${short(scale * (points[i] + dx))} ${short(scale * (points[i + 1] + dy))}`;
  if (shape.kind === 'dots') {
    const [r, k] = [shape.radius, KAPPA * shape.radius];
    for (let i = 0; i < points.length; i += 2) {
      operators.push(`${at(i, r)} m`);
      for (const s of [1, -1]) {
        operators.push(
          `${at(i, s * r, s * k)} ${at(i, s * k, s * r)} ${at(i, 0, s * r)} c ${at(i, -s * k, s * r)} ${at(i, -s * r, s * k)} ${at(i, -s * r)} c`,
        );
      }
    }
    return operators.join('\n');
  }
  const span = shape.kind === 'line' ? points.length : shape.kind === 'segments' ? 4 : 2 * shape.corners;
  for (let i = 0; i < points.length; i += 2) operators.push(`${at(i)} ${i % span === 0 ? 'm' : 'l'}`);
  if (shape.kind === 'line' && shape.closed) operators.push('h');
  return operators.join('\n');
}

function drawPage(pdf: PDFKit.PDFDocument, scene: Scene): void {
  const scale = POINTS_PER_INCH / scene.dpi;
  pdf.addPage({ size: [scale * scene.width, scale * scene.height], margin: 0 });
  const boxOf = ({ x, y, width, height }: Rect): number[] =>
    [x, scene.height - y - height, x + width, scene.height - y].map((value) => Math.max(0, scale * value));
  if (scene.trim && scene.bleed)
    Object.assign(pdf.page.dictionary.data, { TrimBox: boxOf(scene.trim), BleedBox: boxOf(scene.bleed) });
  pdf.lineCap('round').lineJoin('round');
  let [color, alpha] = ['', 1];
  for (const shape of shapesOf(scene)) {
    if (shape.color !== color) {
      color = shape.color;
      const channels = [1, 3, 5].map((at) => short(Number.parseInt(color.slice(at, at + 2), 16) / 255)).join(' ');
      pdf.addContent(`${channels} rg ${channels} RG`);
      if (alphaOf(color) !== alpha) pdf.opacity(alphaOf(color));
      alpha = alphaOf(color);
    }
    if (shape.kind === 'text') {
      pdf.font(shape.bold ? 'bold' : 'regular').fontSize(scale * shape.size);
      const lead = { left: 0, center: 0.5, right: 1 }[shape.align ?? 'left'];
      const x = scale * shape.x - (lead && lead * pdf.widthOfString(shape.text));
      pdf.text(shape.text, x, scale * shape.y, { lineBreak: false, baseline: 'alphabetic' });
    } else if (shape.points.length > 0) {
      const width = shape.kind === 'dots' ? shape.outline : shape.kind === 'polygons' ? 0 : shape.width;
      pdf.addContent(width ? `${short(scale * width)} w\n${pathOf(shape, scale)}\nS` : `${pathOf(shape, scale)}\nf`);
    }
  }
}

/**
 * A font with its kerning and ligature tables hidden. Shaping thousands of short labels would take most of a
 * kit's time, and would turn the cell x12 into a multiplication.
 */
function unshaped(path: string): Buffer {
  const font = readFileSync(path);
  for (let entry = 12; entry < 12 + 16 * font.readUInt16BE(4); entry += 16) {
    if (/^G(SUB|POS|DEF)$/.test(font.toString('latin1', entry, entry + 4))) font.write('x', entry);
  }
  return font;
}

/** A vector PDF with a page for each scene, in sRGB, with its fonts within. */
export async function* pdfParts(
  scenes: Iterable<Scene>,
  { title, tour, shaped }: { title: string; tour?: string; shaped?: boolean },
): AsyncGenerator<Buffer> {
  // A fixed date makes the same tour give the same file.
  const info = { Title: title, Creator: 'tour-art', CreationDate: new Date(0), ...(tour && { TourArt: tour }) };
  const pdf = pdfkit({ autoFirstPage: false, pdfVersion: '1.6', info, font: '' });
  for (const name of ['regular', 'bold'] as const) pdf.registerFont(name, shaped ? FONTS[name] : unshaped(FONTS[name]));
  const profile = pdf.ref({ N: 3 });
  profile.end(readFileSync(packaged('dist/assets/srgb.icc')));
  const intent = {
    Type: 'OutputIntent',
    S: 'GTS_PDFA1',
    OutputConditionIdentifier: new String('sRGB IEC61966-2.1'),
    DestOutputProfile: profile,
  };
  const catalogue = (pdf as unknown as { _root: { data: object } })._root.data;
  Object.assign(catalogue, { OutputIntents: [intent], ViewerPreferences: pdf.ref({ PrintScaling: 'None' }) });
  for (const scene of scenes) {
    drawPage(pdf, scene);
    for (let part = pdf.read(); part; part = pdf.read()) yield part as Buffer;
  }
  pdf.end();
  yield* pdf as AsyncIterable<Buffer>;
}
