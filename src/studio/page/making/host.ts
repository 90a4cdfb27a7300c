// The page's host. The server decodes pictures and draws lettering, so that a file gives the command's very board.

import { type Host, remember } from '../../../make/host.js';
import { fromBase64 } from '../../../support/bytes.js';
import { fileOfBytes } from '../../../support/input-file.js';
import { samplePathOf } from '../../pictures.js';
import type { FileRef } from '../state/draft.js';
import { bytesOf } from '../state/files.js';
import { call, fetchFromStudio } from './api.js';

export const pathOfFile = ({ key, name }: FileRef): string => `${key}/${name}`;
export const pathOfSample = (name: string): string => `sample/${name}`;

async function asset(path: string): Promise<Uint8Array> {
  return new Uint8Array(await (await fetchFromStudio(`/${path}`)).arrayBuffer());
}

function refOf(path: string): FileRef {
  const at = path.indexOf('/');
  return { key: path.slice(0, at), name: path.slice(at + 1) };
}

export const PAGE_HOST: Host = {
  asset,
  async open(path) {
    if (!path.includes('/')) return undefined;
    const file = refOf(path);
    const sample = file.key === 'sample' ? samplePathOf(file.name) : undefined;
    return remember(PAGE_HOST, ['file', path], async () =>
      sample
        ? fileOfBytes(sample, await asset(sample))
        : fileOfBytes(file.name, new Uint8Array(await bytesOf(file).arrayBuffer())),
    );
  },
  async decode({ path, bytes }, options) {
    const sides = Object.entries(options).flatMap(([name, side]) => (side ? [[name, String(side)]] : []));
    const reply = await call('decode', { name: path, ...Object.fromEntries(sides) }, new Blob([bytes as BlobPart]));
    const answer = new Uint8Array(await reply.arrayBuffer());
    const end = answer.indexOf(0x0a);
    const about = JSON.parse(new TextDecoder().decode(answer.subarray(0, end)));
    return about ? { ...about, data: answer.slice(end + 1) } : undefined;
  },
  async drawLettering(text, { font, ...options }) {
    const file = font?.includes('/') ? refOf(font) : undefined;
    const query = { kind: 'text', name: text, options: JSON.stringify({ ...options, font: file ? undefined : font }) };
    const { on, ...rest } = await (await call('mask', query, file ? bytesOf(file) : '')).json();
    return { ...rest, on: fromBase64(on) };
  },
};
