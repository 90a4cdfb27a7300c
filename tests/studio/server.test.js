import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { workspace } from '../support/command.js';

const { start, json, write, path } = workspace();
const servers = [];
let address;

async function serve(port) {
  const { child, output } = start('studio --no-open --port', port);
  servers.push(child);
  await once(child.stdout, 'data');
  return new URL(output.stdout.trim());
}

beforeAll(async () => {
  address = await serve(0);
});
afterAll(() => {
  for (const child of servers) child.kill();
});

describe('the server', () => {
  async function statusOf(target, options = {}, body) {
    const [response] = await once(
      request({ host: address.hostname, port: address.port, path: target, ...options }).end(body),
      'response',
    );
    response.resume();
    return response.statusCode;
  }

  test('answers its own page only', async () => {
    expect([
      address.hostname,
      await statusOf('/'),
      await statusOf('/api/tours', { headers: { origin: address.origin } }),
    ]).toEqual(['127.0.0.1', 200, 200]);
    for (const headers of [
      { host: `elsewhere.example:${address.port}` },
      { origin: 'http://elsewhere.example' },
      { origin: 'null' },
      { 'sec-fetch-site': 'cross-site' },
    ]) {
      expect(await statusOf('/api/tours', { headers })).toBe(403);
    }
  });

  test('serves no other file, and limits what it is sent', async () => {
    const secret = write('secret.txt', '####\n####\n####');
    expect(await statusOf('/assets/../../../package.json')).toBe(404);
    expect(await statusOf('/api/tour?id=../secret')).toBe(400);
    expect(await statusOf(`/api/tour?id=${secret}`)).toBe(400);
    expect(await statusOf('/api/tours', { method: 'POST' }, '{"format":"tour-art"}')).toBe(400);
    expect(await statusOf('/api/tours', { method: 'POST', headers: { 'content-length': 1e9 } })).toBe(413);
  });

  test('answers while it makes a picture, and says why lettering is too long', async () => {
    const { files } = json('100x100 --closed --seed 1 --no-picture');
    const post = (route, query, body = '') =>
      fetch(new URL(`/api/${route}?${new URLSearchParams(query)}`, address), { method: 'POST', body });
    const answered = [];
    const kit = post('picture', { file: 'a.webp' }, readFileSync(path(files.tour))).then(({ status }) =>
      answered.push(`kit ${status}`),
    );
    await new Promise((resolve) => setTimeout(resolve, 100));
    answered.push(`page ${await statusOf('/')}`);
    await kit;
    expect(answered).toEqual(['page 200', 'kit 200']);
    const { error } = await (await post('lettering', { text: '♥'.repeat(1900) })).json();
    expect(error).toMatch(/studio takes boards of up to 100,000 cells/);
  });

  test('takes another port where its own is busy', async () => {
    const other = await serve(address.port);
    expect([other.port === address.port, (await fetch(other)).status]).toEqual([false, 200]);
  });
});
