import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { crc32, createDeflate } from 'node:zlib';
import { isOpaque, type Scene } from '../../render/scene.js';
import { bandsOf, pixelSize } from './raster.js';

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type, 'latin1'), data]);
  return Buffer.concat([integers(data.length), body, integers(crc32(body))]);
}

function integers(...values: number[]): Buffer {
  const bytes = Buffer.alloc(4 * values.length);
  for (const [i, value] of values.entries()) bytes.writeUInt32BE(value, 4 * i);
  return bytes;
}

/** Streams a PNG band by band: one band is compressed on another thread while the next is drawn. */
export async function* pngParts(scene: Scene, tour?: string, level = 3): AsyncGenerator<Buffer> {
  const perMetre = Math.round(scene.dpi / 0.0254);
  yield Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.concat([integers(...pixelSize(scene)), Buffer.from([8, isOpaque(scene) ? 2 : 6, 0, 0, 0])])),
    chunk('sRGB', Buffer.from([0])),
    chunk('pHYs', Buffer.concat([integers(perMetre, perMetre), Buffer.from([1])])),
    ...(tour ? [chunk('tEXt', Buffer.from(`tour-art\0${tour}`, 'latin1'))] : []),
  ]);
  const deflate = createDeflate({ level, chunkSize: 1 << 20 });
  const compressed: Buffer[] = [];
  deflate.on('data', (data: Buffer) => compressed.push(data));
  try {
    let consumed: Promise<unknown> = Promise.resolve();
    for (const { bytes } of bandsOf(scene)) {
      await consumed;
      // Taken while the compressor is idle, so that the same picture is always cut into the same chunks.
      const ready = compressed.splice(0);
      consumed = new Promise((resolve) => deflate.write(bytes, resolve));
      // A Ctrl-C that is not heard before the next band is drawn would be lost.
      for (let turn = 0; turn < 2; turn++) await setImmediate();
      if (ready.length > 0) yield chunk('IDAT', Buffer.concat(ready));
    }
    await once(deflate.end(), 'end');
  } finally {
    deflate.destroy();
  }
  yield chunk('IDAT', Buffer.concat(compressed));
  yield chunk('IEND', Buffer.alloc(0));
}
