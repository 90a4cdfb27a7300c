import type { Format } from '../../../formats/format.js';
import { FORMATS, formatOf } from '../../../formats/table.js';
import type { Artwork } from '../../../model/artwork.js';
import type { SetType } from '../../type.js';
import { surroundings } from '../host/page.js';
import { pathOfFile } from '../host/paths.js';
import { artworkOnServer, pictureFromServer } from '../host/server.js';
import type { Draft, FileRef } from '../state/draft.js';
import { bytesOf } from '../state/files.js';
import { runJob } from './workers.js';
import type { FileOrder } from './writing.js';

/** The formats that can be made here. */
export const formatsAtHand = (): readonly Format[] =>
  FORMATS.filter(({ isNative }) => surroundings.hasServer || !isNative);

/** An artwork's picture, or with a kit's options its kit, in the format that the file's name picks. */
export function fileFor(order: FileOrder, cancel?: AbortSignal): Promise<Blob> {
  const isNative = !order.kit && formatOf(order.file).isNative;
  return isNative && surroundings.hasServer
    ? pictureFromServer(order.artwork, order.file, cancel)
    : runJob('file', order, { cancel });
}

export async function artworkIn(file: FileRef): Promise<Artwork | undefined> {
  const carried = await runJob('carried', { file: bytesOf(file), name: file.name });
  return carried ?? (surroundings.hasServer && /-[0-9a-f]{8}/i.test(file.name) ? artworkOnServer(file) : undefined);
}

export function typeFor({ look: { caption, captionFont }, captionFile }: Draft): Promise<SetType> {
  const look = { caption, captionFont: captionFile ? undefined : captionFont };
  return runJob('type', { look, fontFile: captionFile && pathOfFile(captionFile) });
}
