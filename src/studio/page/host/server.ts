// What `tour-art studio` adds to the page: the work that needs native code, and a player on the network.

import type { KitOptions } from '../../../kit/plan.js';
import type { Decoded, DecodeOptions, LetteringOptions } from '../../../make/host.js';
import type { ReadMask } from '../../../mask/mask.js';
import type { Artwork } from '../../../model/artwork.js';
import { parseTour } from '../../../model/saved/read.js';
import { stringifyTour } from '../../../model/saved/write.js';
import { fromBase64 } from '../../../support/bytes.js';
import { InputError } from '../../../support/errors.js';
import type { InputFile } from '../../../support/input-file.js';
import type { FileRef } from '../state/draft.js';
import { bytesOf } from '../state/files.js';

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

export async function decodeOnServer({ path, bytes }: InputFile, options: DecodeOptions): Promise<Decoded | undefined> {
  const sides = Object.entries(options).flatMap(([name, side]) => (side ? [[name, String(side)]] : []));
  const reply = await call('decode', { name: path, ...Object.fromEntries(sides) }, new Blob([bytes as BlobPart]));
  const answer = new Uint8Array(await reply.arrayBuffer());
  const end = answer.indexOf(0x0a);
  const about = JSON.parse(new TextDecoder().decode(answer.subarray(0, end)));
  return about ? { ...about, data: answer.slice(end + 1) } : undefined;
}

export async function letteringOnServer(text: string, options: LetteringOptions, own?: InputFile): Promise<ReadMask> {
  const query = {
    text,
    options: JSON.stringify({ ...options, font: own ? undefined : options.font }),
  };
  const { on, ...rest } = await (await call('lettering', query, own ? new Blob([own.bytes as BlobPart]) : '')).json();
  return { ...rest, on: fromBase64(on) };
}

export async function pictureFromServer(artwork: Artwork, file: string, signal?: AbortSignal): Promise<Blob> {
  return (await call('picture', { file }, stringifyTour(artwork), signal)).blob();
}

/** The server also knows the first release's exports, by their names. */
export async function artworkOnServer(file: FileRef): Promise<Artwork | undefined> {
  const text = await (await call('tour-in-file', { name: file.name }, bytesOf(file))).json();
  return text === null ? undefined : parseTour(text);
}

/** Serves a kit's player on the network until the signal ends that. `ended` settles when it has ended. */
export async function shareOnNetwork(
  artwork: Artwork,
  kit: KitOptions,
  signal: AbortSignal,
): Promise<{ links: string[]; hasNetwork: boolean; ended: Promise<unknown> }> {
  const reply = await call('share', { options: JSON.stringify(kit) }, stringifyTour(artwork), signal);
  return { ...JSON.parse(reply.headers.get('Player-Links') ?? ''), ended: reply.text().catch(() => undefined) };
}
