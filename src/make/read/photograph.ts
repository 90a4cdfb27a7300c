import type { Photograph } from '../../model/pixels.js';
import { samplePhotoPath } from '../../model/samples.js';
import type { Message } from '../../support/messages.js';
import type { Host } from '../host.js';
import { noSuchFile, photographOf } from './pictures.js';
import { openOrSample } from './samples.js';

/** Reads a photograph at a size. Pixels that were given stay as they are. */
export interface PhotoReader {
  at(side: number): Promise<Photograph>;
  readonly messages: readonly Message[];
}

/** For a photograph's file, a sample by its name, or pixels. */
export async function photoReader(photo: string | Photograph, host: Host): Promise<PhotoReader> {
  if (typeof photo !== 'string') return { at: async () => photo, messages: [] };
  const { file, messages } = await openOrSample(photo, samplePhotoPath(photo), host);
  if (!file) throw noSuchFile(photo);
  return { at: (side) => photographOf(file, side, host), messages };
}
