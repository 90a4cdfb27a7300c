// The host of the page's workers. Where there is a server, that decodes pictures and draws lettering, so that every
// file gives the command's very board.

import { type Host, remember } from '../../../make/host.js';
import { fileOfBytes, type InputFile } from '../../../support/input-file.js';
import { samplePathOf } from '../../pictures.js';
import { bytesOf } from '../state/files.js';
import { loadAsset } from './assets.js';
import { decodeInBrowser } from './decode.js';
import { surroundings } from './page.js';
import { refOf } from './paths.js';
import { decodeOnServer, letteringOnServer } from './server.js';

const asset = (path: string): Promise<Uint8Array> =>
  loadAsset(path, (done) => surroundings.page?.onLoading(path, done));

async function open(path: string): Promise<InputFile | undefined> {
  if (!path.includes('/')) return undefined;
  const file = refOf(path);
  const sample = file.key === 'sample' ? samplePathOf(file.name) : undefined;
  return remember(PAGE_HOST, ['file', path], async () =>
    sample
      ? fileOfBytes(sample, await asset(sample))
      : fileOfBytes(file.name, new Uint8Array(await bytesOf(file).arrayBuffer())),
  );
}

export const PAGE_HOST: Host = {
  asset,
  open,
  decode: (file, options) => (surroundings.hasServer ? decodeOnServer : decodeInBrowser)(file, options),
  async drawLettering(text, options) {
    const own = options.font === undefined ? undefined : await open(options.font);
    if (surroundings.hasServer) return letteringOnServer(text, options, own);
    return (await import('./lettering.js')).letteringInBrowser(text, options, own, asset);
  },
  share: (key, make) => surroundings.page?.share(key, make) ?? make(),
};
