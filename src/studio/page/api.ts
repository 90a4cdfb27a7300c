import type { Artwork } from '../../model/artwork.js';
import type { Photograph } from '../../model/pixels.js';
import { parseTour } from '../../model/saved/read.js';
import { stringifyTour } from '../../model/saved/write.js';
import { fromBase64 } from '../../support/bytes.js';
import { InputError } from '../../support/errors.js';
import type { Draft, FileRef, Reading, SetType, Sort, Source } from './draft.js';
import { bytesOf } from './files.js';

export async function call(
  path: string,
  query: Record<string, string> = {},
  body?: string | Blob,
  signal?: AbortSignal,
): Promise<Response> {
  const request = { signal, ...(body !== undefined && { method: 'POST', body }) };
  const response = await fetch(`/api/${path}?${new URLSearchParams(query)}`, request).catch(() => {
    throw new Error(
      signal?.aborted ? 'That was cancelled.' : 'The studio is no longer running. Start it again, and go on here.',
    );
  });
  if (response.ok) return response;
  const { problem, error = `The studio refused that, with the status ${response.status}.` } = await response
    .json()
    .catch(() => ({}));
  throw new InputError(problem ?? error);
}

/** The server reads masks, so that a file gives the very board that it gives the command. */
export async function fetchMask({ source, reading, fontFile, search }: Draft): Promise<Reading> {
  const file = source.kind === 'file' ? source : source.kind === 'text' ? fontFile : undefined;
  const query = { kind: source.kind, name: source.name, options: JSON.stringify({ ...reading, piece: search.piece }) };
  const {
    on,
    colors,
    messages,
    notices: _,
    ...rest
  } = await (await call('mask', query, file ? bytesOf(file) : '')).json();
  return { mask: { ...rest, on: fromBase64(on), colors: colors && fromBase64(colors) }, messages };
}

/** A picture's pixels, at most `side` a side, and what sort of picture it is. */
export async function fetchPicture(source: Source, side: number): Promise<Photograph & { readonly sort: Sort }> {
  const query = { kind: source.kind, name: source.name, side: String(side) };
  const bytes = new Uint8Array(
    await (await call('pixels', query, source.kind === 'file' ? bytesOf(source) : '')).arrayBuffer(),
  );
  const end = bytes.indexOf(0x0a);
  return { ...JSON.parse(new TextDecoder().decode(bytes.subarray(0, end))), data: bytes.slice(end + 1) };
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
