// Shows one winding player to the phones on this network. It knows no file and takes no input.

import { randomBytes, timingSafeEqual } from 'node:crypto';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { listenNear } from './listen.js';

/** A browser keeps the maker's place for one port, so the same one is tried first each time. */
const USUAL_PORT = 4700;

const HEADERS = {
  'Content-Type': 'text/html; charset=utf-8',
  'Content-Security-Policy': "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:",
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

/** This machine's addresses, with those first that a home network gives out. */
function ownAddresses(): string[] {
  const rank = (address: string): number =>
    [/^192\.168\./, /^10\./, /^172\./, /./].findIndex((range) => range.test(address));
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .sort((a, b) => rank(a) - rank(b));
}

export interface ServedPlayer {
  /** The likeliest comes first. Without a network, there is just this machine's own. */
  readonly links: readonly string[];
  readonly hasNetwork: boolean;
  close(): void;
}

export async function servePlayer(page: Uint8Array): Promise<ServedPlayer> {
  const path = Buffer.from(`/${randomBytes(16).toString('base64url')}`);
  const server = createServer(({ method, url = '' }, response) => {
    const asked = Buffer.from(url.split('?')[0]);
    const isPlayer =
      (method === 'GET' || method === 'HEAD') && asked.length === path.length && timingSafeEqual(asked, path);
    if (isPlayer) response.writeHead(200, HEADERS).end(page);
    else response.writeHead(404, { Connection: 'close' }).end();
  });
  const port = await listenNear(server, USUAL_PORT, '0.0.0.0');
  const addresses = ownAddresses();
  return {
    links: (addresses.length > 0 ? addresses : ['127.0.0.1']).map((address) => `http://${address}:${port}${path}`),
    hasNetwork: addresses.length > 0,
    close: () => server.close().closeAllConnections(),
  };
}
