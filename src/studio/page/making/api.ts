import type { Artwork } from '../../../model/artwork.js';
import { parseTour } from '../../../model/saved/read.js';
import { stringifyTour } from '../../../model/saved/write.js';
import { InputError } from '../../../support/errors.js';
import type { Draft, FileRef, SetType } from '../state/draft.js';
import { bytesOf } from '../state/files.js';

export function call(
  path: string,
  query: Record<string, string> = {},
  body?: string | Blob,
  signal?: AbortSignal,
): Promise<Response> {
  return fetchFromStudio(`/api/${path}?${new URLSearchParams(query)}`, {
    signal,
    ...(body !== undefined && { method: 'POST', body }),
  });
}

export async function fetchFromStudio(address: string, request: RequestInit = {}): Promise<Response> {
  const response = await fetch(address, request).catch(() => {
    throw new Error(
      request.signal?.aborted
        ? 'That was cancelled.'
        : 'The studio is no longer running. Start it again, and go on here.',
    );
  });
  if (response.ok) return response;
  const { problem, error = `The studio refused that, with the status ${response.status}.` } = await response
    .json()
    .catch(() => ({}));
  throw new InputError(problem ?? error);
}

export async function fetchType({ look: { caption, captionFont }, captionFile }: Draft): Promise<SetType> {
  const options = JSON.stringify({ caption, captionFont: captionFile ? undefined : captionFont });
  return (
    await call('caption', { options, name: captionFile?.name ?? '' }, captionFile ? bytesOf(captionFile) : '')
  ).json();
}

export async function fetchArtwork(id: string): Promise<Artwork> {
  return parseTour(await (await call('tour', { hash: id })).text());
}

export async function artworkIn(file: FileRef): Promise<Artwork | undefined> {
  const text = await (await call('tour-in-file', { name: file.name }, bytesOf(file))).json();
  return text === null ? undefined : parseTour(text);
}

export async function saveToStore(artwork: Artwork): Promise<string> {
  return (await (await call('tours', {}, stringifyTour(artwork))).json()).artwork;
}

export async function fetchFile(
  path: 'picture' | 'kit',
  artwork: Artwork,
  file: string,
  options: object = {},
  signal?: AbortSignal,
): Promise<Blob> {
  return (await call(path, { file, options: JSON.stringify(options) }, stringifyTour(artwork), signal)).blob();
}
