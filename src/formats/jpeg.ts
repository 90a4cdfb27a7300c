import type { Scene } from '../render/scene.js';
import { bigEndian, concat } from '../support/bytes.js';
import { blocksOf, COMMENT_BLOCKS } from './embed.js';
import type { WriteContext } from './format.js';
import { convertedFromPng } from './png.js';

const SETTINGS = { type: 'jpeg', options: { quality: 94, chromaSubsampling: '4:4:4', optimiseCoding: false } } as const;

export async function* jpegParts(scene: Scene, context: WriteContext): AsyncGenerator<Uint8Array> {
  const jpeg = await convertedFromPng(scene, context, SETTINGS);
  // The artwork goes in comments after the application segments, which readers want first.
  let at = 2;
  while (jpeg[at + 1] >> 4 === 0xe) at += 2 + 256 * jpeg[at + 2] + jpeg[at + 3];
  yield jpeg.subarray(0, at);
  for (const block of blocksOf(context.tour?.() ?? '', COMMENT_BLOCKS.jpeg.size))
    yield concat([0xff, 0xfe], bigEndian(2, block.length + 2), block);
  yield jpeg.subarray(at);
}
