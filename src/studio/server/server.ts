import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { FONTS, packaged } from '../../node/assets.js';
import { gathered } from '../../node/files.js';
import { badInput, InputError, messageOf } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { said } from '../voice.js';
import { type Reply, route } from './routes.js';

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.ttf': 'font/ttf',
};

const HEADERS = {
  'Content-Security-Policy':
    "default-src 'self'; img-src 'self' blob: data:; frame-ancestors 'none'; base-uri 'none'; form-action 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-store',
};

class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Every file that is served, by its address. No request ever becomes a path. */
function ownFiles(): Map<string, string> {
  const assets = readdirSync(packaged('dist/studio/assets')).map((name): [string, string] => [
    `/assets/${name}`,
    packaged(`dist/studio/assets/${name}`),
  ]);
  return new Map([
    ['/', packaged('dist/studio/index.html')],
    ['/fonts/regular.ttf', FONTS.regular],
    ['/fonts/bold.ttf', FONTS.bold],
    ...assets,
  ]);
}

/** A page elsewhere must not reach the studio, whether directly or by pointing its own name at this machine. */
function checkCaller({ headers, socket, url }: IncomingMessage): void {
  const hosts = ['127.0.0.1', 'localhost'].flatMap((name) =>
    socket.localPort === 80 ? [name] : [`${name}:${socket.localPort}`],
  );
  const isForeign = url !== '/' && ['cross-site', 'same-site'].includes(String(headers['sec-fetch-site']));
  if (
    !hosts.includes(headers.host ?? '') ||
    (headers.origin ?? `http://${headers.host}`) !== `http://${headers.host}` ||
    isForeign
  ) {
    throw new Refusal(403, 'Only the studio page itself may ask this. Open the address that tour-art printed.');
  }
}

async function bodyOf(request: IncomingMessage): Promise<Buffer> {
  const tooLarge = new Refusal(
    413,
    `That is over the studio's limit of ${LIMITS.requestBytes / 1e6} MB. Use a smaller file.`,
  );
  if (Number(request.headers['content-length']) > LIMITS.requestBytes) throw tooLarge;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > LIMITS.requestBytes) throw tooLarge;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function replyTo(request: IncomingMessage, files: Map<string, string>, store: string): Promise<Reply> {
  checkCaller(request);
  const [path, query] = (request.url ?? '').split(/\?(.*)/);
  const file = request.method === 'GET' ? files.get(path) : undefined;
  if (file) return { type: TYPES[extname(file)], body: [readFileSync(file)] };
  const reply = await route({
    name: `${request.method} ${path}`,
    query: new URLSearchParams(query),
    body: await bodyOf(request),
    store,
  });
  if (!reply) throw new Refusal(404, 'The studio has nothing at this address.');
  return reply;
}

function refuse(response: ServerResponse, error: unknown): void {
  if (response.headersSent) return;
  const status = error instanceof Refusal ? error.status : error instanceof InputError ? 400 : 500;
  const { code, option } = messageOf(error);
  const words = `${status === 500 ? 'The studio could not do that: ' : ''}${said(messageOf(error))}`;
  response
    .writeHead(status, { ...HEADERS, 'Content-Type': 'application/json', Connection: 'close' })
    .end(JSON.stringify({ error: words, code, option }));
}

const PORTS_TO_TRY = 10;

/** Serves the studio on the loopback address, and returns the port that it got. */
export async function startStudio(store: string, wanted: number): Promise<number> {
  const files = ownFiles();
  const server = process.getBuiltinModule('node:http').createServer(async (request, response) => {
    try {
      const { type, body } = await replyTo(request, files, store);
      await pipeline(Readable.from(gathered(body)), response.writeHead(200, { ...HEADERS, 'Content-Type': type }));
    } catch (error) {
      refuse(response, error);
    }
  });
  // The next ports come first, so that a second studio keeps its address, and with it its work in progress.
  for (let offset = 0; ; offset++) {
    const port = offset < PORTS_TO_TRY && wanted + offset <= 65_535 ? wanted + offset : 0;
    try {
      await once(server.listen(port, '127.0.0.1'), 'listening');
      return (server.address() as AddressInfo).port;
    } catch (error) {
      if (port === 0)
        throw badInput('other', 'The studio cannot listen on 127.0.0.1 ({why}). Check the firewall.', {
          why: (error as Error).message,
        });
    }
  }
}
