import { readFileSync } from 'node:fs';
import { type Artwork, nameOf } from '../../model/artwork.js';
import type { Look } from '../../model/look.js';
import { type Drawing, sceneFrom } from '../../render/compose.js';
import { csvParts } from '../../render/data.js';
import { dxfParts } from '../../render/dxf.js';
import { FONT_FAMILY, type Page, type Scene } from '../../render/scene.js';
import { svgParts } from '../../render/svg.js';
import { badInput } from '../../support/errors.js';
import { grouped, quoted } from '../../support/words.js';
import { FONTS } from '../assets.js';
import { type Chunks, collected, extensionOf } from '../files.js';
import { sharp } from '../natives.js';
import { jpegWith } from '../store/embed.js';
import { animatedWebpParts, gifParts, webpWith } from './animation.js';
import { pdfParts } from './pdf/document.js';
import { pngParts } from './png.js';
import { pixelSize } from './raster.js';

export interface Extras {
  readonly title: string;
  /** The tour to carry, in its embedded form. */
  readonly tour?: () => string;
}

export interface Format {
  readonly name: string;
  readonly mime: string;
  /** The longest side in pixels, and the most pixels, of a raster format. */
  readonly side?: number;
  readonly pixels?: number;
  /** The longest side in inches. */
  readonly inches?: number;
  readonly fromScene?: (scene: Scene, extras: Extras) => Chunks;
  readonly fromDrawing?: (drawing: Drawing, seconds: number, extras: Extras) => Chunks;
  readonly animated?: boolean;
  /** Fails where something that it needs is not installed. */
  readonly check?: () => Promise<unknown>;
}

/** sharp reads the PNG row by row, so the raw picture is never whole in memory on our side. */
function converted(
  encode: (image: ReturnType<typeof sharp>) => ReturnType<typeof sharp>,
  embed: (file: Buffer, tour: string) => Buffer,
): Format['fromScene'] {
  return async function* (scene, { tour }) {
    const image = sharp(await collected(pngParts(scene, undefined, 1)), { limitInputPixels: false });
    const file = await encode(image).withDensity(scene.dpi).withIccProfile('srgb').toBuffer();
    yield tour ? embed(file, tour()) : file;
  };
}

function svgWith(scene: Scene, { tour }: Extras): Chunks {
  // Numbers and cell names look well in any font, but a caption was fitted to this one.
  const needsFont = scene.layers.some(
    ({ name, shapes }) => name === 'marks' && shapes.some(({ kind }) => kind === 'text'),
  );
  const font = needsFont
    ? `<style>@font-face{font-family:"${FONT_FAMILY}";src:url(data:font/ttf;base64,${readFileSync(FONTS.regular, 'base64')})}</style>\n`
    : '';
  return svgParts(scene, { head: (tour ? `<metadata>${tour()}</metadata>\n` : '') + font });
}

/** A reader finds all of a TIFF by offsets, and never comes to what follows. */
const tiffWith = (tiff: Buffer, tour: string): Buffer => Buffer.concat([tiff, Buffer.from(tour, 'latin1')]);

const JPEG: Format = {
  name: 'JPEG',
  mime: 'image/jpeg',
  side: 65_500,
  pixels: 1e9,
  fromScene: converted(
    (image) =>
      image.flatten({ background: '#ffffff' }).jpeg({ quality: 94, chromaSubsampling: '4:4:4', optimiseCoding: false }),
    jpegWith,
  ),
};
const TIFF: Format = {
  name: 'TIFF',
  mime: 'image/tiff',
  side: 1e6,
  pixels: 1e9,
  fromScene: converted((image) => image.tiff({ compression: 'lzw' }), tiffWith),
};
const ANIMATION = { side: 4096, pixels: 4096 ** 2, animated: true };

export const ANIMATED_WEBP: Format = {
  name: 'an animation',
  mime: 'image/webp',
  ...ANIMATION,
  fromDrawing: animatedWebpParts,
};

export const FORMATS: Readonly<Record<string, Format>> = {
  png: {
    name: 'PNG',
    mime: 'image/png',
    side: 1e6,
    pixels: 4e9,
    fromScene: (scene, { tour }) => pngParts(scene, tour?.()),
  },
  jpg: JPEG,
  jpeg: JPEG,
  webp: {
    name: 'WebP',
    mime: 'image/webp',
    side: 16_383,
    fromScene: converted((image) => image.webp({ lossless: true, effort: 1 }), webpWith),
  },
  tif: TIFF,
  tiff: TIFF,
  svg: { name: 'SVG', mime: 'image/svg+xml', fromScene: svgWith },
  pdf: {
    name: 'PDF',
    mime: 'application/pdf',
    inches: 200,
    fromScene: (scene, { title, tour }) => pdfParts([scene], { title, tour: tour?.(), shaped: true }),
  },
  gif: { name: 'an animation', mime: 'image/gif', ...ANIMATION, fromDrawing: gifParts },
  mp4: {
    name: 'a video',
    mime: 'video/mp4',
    ...ANIMATION,
    check: async () => (await import('./video.js')).findEncoder(),
    async *fromDrawing(drawing, seconds) {
      yield* (await import('./video.js')).mp4Parts(drawing, seconds);
    },
  },
  dxf: { name: 'DXF', mime: 'image/vnd.dxf', fromDrawing: dxfParts },
  csv: { name: 'CSV', mime: 'text/csv', fromDrawing: csvParts },
};

export function encode(format: Format, drawing: Drawing, extras: Extras, seconds: number): Chunks {
  return format.fromDrawing?.(drawing, seconds, extras) ?? format.fromScene?.(sceneFrom(drawing), extras) ?? [];
}

export function titleOf(artwork: Artwork): string {
  return `${nameOf(artwork) ?? 'Tour'} (${artwork.hash})`;
}

export function formatOf(file: string): Format {
  if (Object.hasOwn(FORMATS, extensionOf(file))) return FORMATS[extensionOf(file)];
  const figures = { path: quoted(file), endings: `.${Object.keys(FORMATS).join(', .')}` };
  throw badInput('bad-value', 'Cannot tell a format from {path}. End its name in {endings}.', figures, 'out');
}

export function checkSize(format: Format, page: Page): void {
  const [width, height] = pixelSize(page);
  const refuse = (size: string, limit: string): never => {
    const figures = { size, limit, format: format.name };
    throw badInput(
      'over-limit',
      '{size} is over the limit for {format}, {limit}. Use a smaller [paper], [dpi] or [cellSize], or SVG.',
      figures,
    );
  };
  const size = `${grouped(width)} × ${grouped(height)} pixels`;
  if (format.side && Math.max(width, height) > format.side) refuse(size, `${grouped(format.side)} a side`);
  if (format.pixels && width * height > format.pixels) refuse(size, `${grouped(format.pixels)} in all`);
  const inches = Math.max(page.width, page.height) / page.dpi;
  if (format.inches && inches > format.inches)
    refuse(`A side of ${(0.0254 * inches).toFixed(2)} m`, `${0.0254 * format.inches} m`);
}

export function usualExtension({ duration, style }: Look): string {
  return duration !== undefined ? 'gif' : style === 'plotter' ? 'svg' : 'png';
}
