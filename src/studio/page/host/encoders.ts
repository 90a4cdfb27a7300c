import { buf as crc32 } from 'crc-32';
import { type ZlibOptions, zlibSync } from 'fflate';
import type { Encoders } from '../../../formats/format.js';
import { FONTS } from '../../../mask/lettering/fonts.js';
import { FONT_FAMILY } from '../../../render/scene.js';
import { brushOn } from './canvas.js';

async function* deflateBands(bands: Iterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const next = bands[Symbol.iterator]();
  const source = new ReadableStream<BufferSource>({
    pull(controller) {
      const band = next.next();
      if (band.done) controller.close();
      else controller.enqueue(band.value.slice());
    },
  });
  const reader = source.pipeThrough(new CompressionStream('deflate')).getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) yield part.value;
}

/** A browser gives plain colours, and the writers want them multiplied by their alpha. */
function premultiplied(data: Uint8ClampedArray): Uint8Array {
  for (let at = 3; at < data.length; at += 4)
    for (let i = at - 3; i < at && data[at] < 255; i++) data[i] = (data[i] * data[at]) / 255;
  return new Uint8Array(data.buffer);
}

let fontsLoaded: Promise<unknown> | undefined;

/** A canvas sets text at once, so its fonts must be there before. */
export function loadCanvasFonts(asset: Encoders['asset']): Promise<unknown> {
  const load = async (path: string, weight: string): Promise<unknown> =>
    (globalThis as unknown as Document).fonts.add(
      await new FontFace(FONT_FAMILY, (await asset(path)) as BufferSource, { weight }).load(),
    );
  fontsLoaded ??= Promise.all([load(FONTS.regular, '400'), load(FONTS.bold, '600')]).catch((error) => {
    fontsLoaded = undefined;
    throw error;
  });
  return fontsLoaded;
}

export function browserEncoders(asset: Encoders['asset']): Encoders {
  return {
    asset,
    canvas(width, height) {
      const brush = brushOn({ width, height });
      return { brush, pixels: () => premultiplied(brush.getImageData(0, 0, width, height).data) };
    },
    crc32: (bytes) => crc32(bytes) >>> 0,
    deflate: (bytes, level = 6) => zlibSync(bytes, { level: level as ZlibOptions['level'] }),
    deflateBands,
  };
}
