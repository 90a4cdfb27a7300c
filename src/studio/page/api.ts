import type { Mask } from '../../model/board.js';
import { parseTour, stringifyTour } from '../../model/saved.js';
import type { Solution } from '../../model/solution.js';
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
  const unpack = (text: string): Uint8Array => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  return { mask: { ...rest, on: unpack(on), colors: colors && unpack(colors) }, notices };
}

export async function fetchTour(hash: string): Promise<Solution> {
  return parseTour(await (await call('tour', { hash })).text());
}

export async function tourInFile(bytes: ArrayBuffer): Promise<Solution | undefined> {
  const text = await (await call('tour-in-file', {}, bytes)).json();
  return text === null ? undefined : parseTour(text);
}

export async function saveTour(solution: Solution): Promise<string> {
  return (await (await call('tours', {}, stringifyTour(solution))).json()).file;
}

export async function download(
  path: 'picture' | 'kit',
  solution: Solution,
  file: string,
  options: object,
): Promise<void> {
  const response = await call(path, { file, options: JSON.stringify(options) }, stringifyTour(solution));
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
