import type { Drawing } from '../render/compose.js';
import type { Scene } from '../render/scene.js';
import { type BytesLike, concat, littleEndian, textOf } from '../support/bytes.js';
import { alphaOf } from '../support/color.js';
import { nativeOf, type WriteContext } from './format.js';
import { convertedFromPng } from './png.js';
import { pixelSize } from './raster/bands.js';
import { patchesIn, unpremultiplied } from './raster/patches.js';

function riffChunk(type: string, ...parts: BytesLike[]): Uint8Array {
  const body = concat(...parts);
  return concat(type, littleEndian(4, body.length), body, body.length % 2 ? [0] : []);
}

/** The artwork goes in one more chunk, which readers pass over. */
function withArtwork(webp: Uint8Array, { tour }: WriteContext): Uint8Array {
  return tour ? riffChunk('RIFF', webp.subarray(8), riffChunk('TOUR', tour())) : webp;
}

export async function* webpParts(scene: Scene, context: WriteContext): AsyncGenerator<Uint8Array> {
  const settings = { type: 'webp', options: { lossless: true, effort: 1 } } as const;
  yield withArtwork(await convertedFromPng(scene, context, settings), context);
}

const ANIMATED_WITH_ALPHA = 0x12;

export async function* animatedWebpParts(drawing: Drawing, context: WriteContext): AsyncGenerator<Uint8Array> {
  const [width, height] = pixelSize(drawing.layout);
  const chunks = [
    riffChunk('VP8X', littleEndian(4, ANIMATED_WITH_ALPHA), littleEndian(3, width - 1, height - 1)),
    riffChunk('ANIM', new Uint8Array(6)),
  ];
  // A pixel that is not solid would darken with each patch that was blended over it.
  const isLaidOver = alphaOf(drawing.style.background) === 1;
  for (const patch of patchesIn(drawing, context, unpremultiplied, isLaidOver)) {
    const still = await nativeOf(context.encoders).encodeImage(patch, {
      type: 'webp',
      options: { lossless: true, effort: 2 },
    });
    const place = littleEndian(3, patch.x / 2, patch.y / 2, patch.width - 1, patch.height - 1, 10 * patch.centiseconds);
    const image = still.subarray(textOf(still.subarray(0, 1024)).indexOf('VP8L'));
    chunks.push(riffChunk('ANMF', place, [isLaidOver ? 0 : 2], image));
  }
  yield withArtwork(riffChunk('RIFF', 'WEBP', ...chunks), context);
}
