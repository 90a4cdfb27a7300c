import type { Artwork } from '../../model/artwork.js';
import type { Mask } from '../../model/board.js';
import { parseTour } from '../../model/saved/read.js';
import { stringifyTour } from '../../model/saved/write.js';
import { fromBase64 } from '../../support/bytes.js';
import { LIMITS } from '../../support/limits.js';
import type { Source } from './state.js';

export async function call(
  path: string,
  query: Record<string, string> = {},
  body?: string | ArrayBuffer,
): Promise<Response> {
  if (body instanceof ArrayBuffer && body.byteLength > LIMITS.requestBytes) {
    throw new Error(`That file is over the studio's limit of ${LIMITS.requestBytes / 1e6} MB. Use a smaller one.`);
  }
  const response = await fetch(
    `/api/${path}?${new URLSearchParams(query)}`,
    body === undefined ? {} : { method: 'POST', body },
  ).catch(() => {
    throw new Error('The studio is no longer running. Start it again with "tour-art studio"; your work is kept.');
  });
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
}

/** The server reads masks, so that a file gives the very board that it gives the command. */
export async function fetchMask(
  { kind, name, bytes }: Source,
  options: object,
): Promise<{ mask: Mask; notices: string[] }> {
  const { on, colors, notices, ...rest } = await (
    await call('mask', { kind, name, options: JSON.stringify(options) }, bytes ?? '')
  ).json();
  return { mask: { ...rest, on: fromBase64(on), colors: colors && fromBase64(colors) }, notices };
}

export async function fetchTour(hash: string): Promise<Artwork> {
  return parseTour(await (await call('tour', { hash })).text());
}

export async function tourInFile(bytes: ArrayBuffer): Promise<Artwork | undefined> {
  const text = await (await call('tour-in-file', {}, bytes)).json();
  return text === null ? undefined : parseTour(text);
}

export async function saveTour(solution: Artwork): Promise<string> {
  return (await (await call('tours', {}, stringifyTour(solution))).json()).file;
}

export async function download(
  path: 'picture' | 'kit',
  solution: Artwork,
  file: string,
  options: object,
): Promise<void> {
  const response = await call(path, { file, options: JSON.stringify(options) }, stringifyTour(solution));
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
