import type { Font } from 'fontkit';
import { FONTS } from '../../mask/lettering/fonts.js';
import { type Rect, type Scene, shapesOf } from '../../render/scene.js';
import { gathered } from '../../support/chunks.js';
import { alphaOf } from '../../support/color.js';
import type { Encoders, WriteContext } from '../format.js';
import { operatorsOf, type Resources } from './content.js';
import { PdfFont } from './font.js';
import { PdfObjects, pdfText, short } from './objects.js';

// The PDF libraries for Node hold a page, or the whole file, in memory, and keep a print's output intent behind
// private members. A scene needs little of the format, so it is written here; fontkit does the fonts.

const POINTS_PER_INCH = 72;

function boxesOf(scene: Scene, scale: number): string {
  const { width, height, trim, bleed } = scene;
  const boxOf = (rect: Rect): string =>
    `[${[rect.x, height - rect.y - rect.height, rect.x + rect.width, height - rect.y].map((value) => short(Math.max(0, scale * value))).join(' ')}]`;
  return `/MediaBox ${boxOf({ x: 0, y: 0, width, height })}${trim && bleed ? ` /TrimBox ${boxOf(trim)} /BleedBox ${boxOf(bleed)}` : ''}`;
}

/** Without a group that names its colour space, a reader may blend a page in any other. */
const blends = (scene: Scene): boolean =>
  shapesOf(scene).some(
    (shape) =>
      ('multiply' in shape && shape.multiply) ||
      alphaOf(shape.color) < 1 ||
      ('fill' in shape && alphaOf(shape.fill ?? '#000000') < 1),
  );

/** Opened afresh for each file: a font remembers the letters that each glyph stood for. */
async function openFaces({ asset }: Encoders): Promise<Record<'regular' | 'bold', Font>> {
  const { create } = await import('fontkit');
  const open = async (path: string): Promise<Font> => create((await asset(path)) as never) as Font;
  return { regular: await open(FONTS.regular), bold: await open(FONTS.bold) };
}

/** A vector PDF with a page for each scene, in sRGB, with its fonts within. The same scenes give the same file. */
export async function* pdfParts(
  scenes: Iterable<Scene>,
  { title, tour, encoders, shaped = false }: WriteContext & { shaped?: boolean },
): AsyncGenerator<Uint8Array> {
  const pdf = new PdfObjects(encoders.deflate);
  const [root, tree, shared, info, profile] = [0, 1, 2, 3, 4].map(() => pdf.reserve());
  const fonts = new Map<string, PdfFont>();
  const states = new Map<string, string>();
  let faces: Record<'regular' | 'bold', Font> | undefined;
  const resources: Resources = {
    font(weight) {
      const face = faces?.[weight === 'bold' ? weight : 'regular'] as Font;
      const font =
        fonts.get(weight) ??
        new PdfFont(face, weight === 'unseen' ? weight : shaped ? 'shaped' : 'plain', pdf.reserve());
      fonts.set(weight, font);
      return font;
    },
    state(alpha, multiply) {
      const blend = multiply ? 'Multiply' : 'Normal';
      const name = `${blend}${Math.round(255 * alpha)}`;
      states.set(name, `<< /ca ${short(alpha)} /CA ${short(alpha)} /BM /${blend} >>`);
      return name;
    },
  };
  yield pdf.header();
  const pages: string[] = [];
  const images: string[] = [];
  for (const scene of scenes) {
    if (shapesOf(scene).some((shape) => 'text' in shape)) faces ??= await openFaces(encoders);
    const scale = POINTS_PER_INCH / scene.dpi;
    if (scene.photograph) {
      const { width, height, rgb } = scene.photograph.raster;
      const entries = `/Type /XObject /Subtype /Image /Width ${width} /Height ${height} /ColorSpace /DeviceRGB /BitsPerComponent 8`;
      images.push(pdf.reserve());
      yield pdf.stream(images[images.length - 1], rgb, entries);
    }
    // A page's content may be cut into streams between any two operators, so memory does not grow with it.
    const contents: string[] = [];
    for (const part of gathered(operatorsOf(scene, scale, resources, `Image${images.length}`))) {
      contents.push(pdf.reserve());
      yield pdf.stream(contents[contents.length - 1], part);
    }
    pages.push(pdf.reserve());
    yield pdf.object(
      pages[pages.length - 1],
      `<< /Type /Page /Parent ${tree} ${boxesOf(scene, scale)}${blends(scene) ? ` /Group << /S /Transparency /CS [/ICCBased ${profile}] >>` : ''} /Resources ${shared} /Contents [${contents.join(' ')}] >>`,
    );
  }
  for (const [weight, font] of fonts) yield* font.objects(pdf, weight.toUpperCase().padEnd(6, 'X').slice(0, 6));
  const fontList = [...fonts].map(([name, { reference }]) => `/${name} ${reference}`).join(' ');
  const imageList = images.map((image, index) => `/Image${index + 1} ${image}`).join(' ');
  const stateList = [...states].map(([name, state]) => `/${name} ${state}`).join(' ');
  yield pdf.object(
    shared,
    `<< /ColorSpace << /DefaultRGB [/ICCBased ${profile}] >> /Font << ${fontList} >> /ExtGState << ${stateList} >> /XObject << ${imageList} >> >>`,
  );
  yield pdf.object(tree, `<< /Type /Pages /Count ${pages.length} /Kids [${pages.join(' ')}] >>`);
  yield pdf.stream(profile, await encoders.asset('dist/assets/srgb.icc'), '/N 3');
  const intent = `<< /Type /OutputIntent /S /GTS_PDFA1 /OutputConditionIdentifier (sRGB IEC61966-2.1) /DestOutputProfile ${profile} >>`;
  yield pdf.object(
    root,
    `<< /Type /Catalog /Pages ${tree} /OutputIntents [${intent}] /ViewerPreferences << /PrintScaling /None >> >>`,
  );
  yield pdf.object(info, `<< /Title ${pdfText(title)} /Creator (tour-art)${tour ? ` /TourArt (${tour()})` : ''} >>`);
  yield pdf.trailer(root, info);
}
