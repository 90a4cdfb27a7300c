import { isOpaque, type Scene } from '../render/scene.js';
import { type BytesLike, bigEndian, concat } from '../support/bytes.js';
import { collected } from '../support/chunks.js';
import { type ImageSettings, nativeOf, type WriteContext } from './format.js';
import { bandsOf, pixelSize } from './raster/bands.js';

/** Streams a PNG band by band. */
export async function* pngParts(scene: Scene, { encoders, tour }: WriteContext, level = 3): AsyncGenerator<Uint8Array> {
  const chunk = (type: string, ...data: BytesLike[]): Uint8Array => {
    const body = concat(type, ...data);
    return concat(bigEndian(4, body.length - 4), body, bigEndian(4, encoders.crc32(body)));
  };
  const perMetre = Math.round(scene.dpi / 0.0254);
  yield concat(
    '\x89PNG\r\n\x1a\n',
    chunk('IHDR', bigEndian(4, ...pixelSize(scene)), [8, isOpaque(scene) ? 2 : 6, 0, 0, 0]),
    chunk('sRGB', [0]),
    chunk('pHYs', bigEndian(4, perMetre, perMetre), [1]),
    tour ? chunk('tEXt', `tour-art\0${tour()}`) : [],
  );
  for await (const data of encoders.deflateBands(bandsOf(scene, encoders), level)) yield chunk('IDAT', data);
  yield chunk('IEND');
}

/** A scene in another raster format. It goes by way of a PNG, so that its raw pixels are never whole in memory. */
export async function convertedFromPng(
  scene: Scene,
  context: WriteContext,
  settings: ImageSettings,
): Promise<Uint8Array> {
  const png = await collected(pngParts(scene, { ...context, tour: undefined }, 1));
  return nativeOf(context.encoders).encodeImage(png, { ...settings, dpi: scene.dpi });
}
