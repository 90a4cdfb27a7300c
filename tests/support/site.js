import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { OLDEST_BROWSERS } from '../../scripts/site.js';
import { ROOT } from './command.js';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
const PATH = '/gifts/string-art/';

/** The members of the language and the web platform that one of the oldest supported browsers lacks, by MDN's tables. */
function lackingMembers() {
  const { api, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');
  const has = (support, oldest) =>
    [support]
      .flat()
      .some(
        (entry) =>
          !entry.flags &&
          !(Number.parseFloat(entry.version_removed) <= Number(oldest)) &&
          Number.parseFloat(String(entry.version_added).replace('≤', '')) <= Number(oldest),
      );
  const isLacking = ({ __compat }) =>
    __compat && !Object.entries(OLDEST_BROWSERS).every(([name, oldest]) => has(__compat.support[name], oldest));
  return Object.entries({ ...api, ...javascript.builtins }).flatMap(([owner, members]) =>
    Object.entries(members).flatMap(([name, member]) =>
      isLacking(member) && !name.endsWith('_event') ? [[owner, name.replace(/_static$/, '')]] : [],
    ),
  );
}

function removeMembers(members) {
  // Many iPhones draw nothing on a larger canvas.
  const { getContext } = OffscreenCanvas.prototype;
  OffscreenCanvas.prototype.getContext = function (...given) {
    return this.width * this.height > 4096 ** 2 ? null : getContext.apply(this, given);
  };
  for (const [owner, name] of members) {
    const holder = globalThis[owner];
    for (const each of [holder?.prototype, holder])
      if (each && Object.hasOwn(each, name)) Reflect.deleteProperty(each, name);
  }
}

/**
 * A plain file server for the built site, under a sub-path. Each script first takes away what the oldest browsers
 * lack, so a use of that fails here too. `sent` lists each reply with its compressed size.
 */
export async function serveSite() {
  const aging = `if(!globalThis.isAged){globalThis.isAged=true;(${removeMembers})(${JSON.stringify(lackingMembers())})}\n`;
  const site = { sent: [], isDown: false, rewrite: (_name, content) => content };
  const server = createServer((request, response) => {
    if (site.isDown) return request.socket.destroy();
    const name = request.url.split('?')[0].replace(/\/$/, '/index.html').slice(PATH.length);
    const file = join(ROOT, 'dist/site', name);
    const own =
      request.url.startsWith(PATH) && existsSync(file) && statSync(file).isFile() ? readFileSync(file) : undefined;
    const content = site.rewrite(name, own);
    site.sent.push({ name, status: content ? 200 : 404, size: () => gzipSync(content).length });
    response.writeHead(content ? 200 : 404, { 'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream' });
    response.end(/^assets\/(index|worker)-.*js$/.test(name) ? aging + content : content);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(site, {
    address: `http://127.0.0.1:${server.address().port}${PATH}`,
    stop: () => server.close().closeAllConnections(),
  });
}
