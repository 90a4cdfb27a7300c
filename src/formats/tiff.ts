import type { Scene } from '../render/scene.js';
import type { WriteContext } from './format.js';
import { convertedFromPng } from './png.js';

export async function* tiffParts(scene: Scene, context: WriteContext): AsyncGenerator<Uint8Array | string> {
  yield await convertedFromPng(scene, context, { type: 'tiff', options: { compression: 'lzw' } });
  // A reader finds all of a TIFF by offsets, so it never comes to what follows.
  yield context.tour?.() ?? '';
}
