import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { loadTour } from '../../src/index.ts';
import { browserPath, launch } from '../support/browser.js';
import { rowsOf } from '../support/checker.js';
import { ROOT, workspace } from '../support/command.js';
import { readPdf, readPng } from '../support/readers.js';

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
    expect(await statusOf('/api/tour?hash=../secret')).toBe(400);
    for (const kind of ['sample', 'rectangle', 'file'])
      expect(await statusOf(`/api/mask?kind=${kind}&name=${secret}`, { method: 'POST' })).toBe(400);
    expect(await statusOf('/api/tours', { method: 'POST' }, '{"format":"tour-art"}')).toBe(400);
    expect(await statusOf('/api/tours', { method: 'POST', headers: { 'content-length': 1e9 } })).toBe(413);
  });

  test('takes another port where its own is busy', async () => {
    const other = await serve(address.port);
    expect([other.port === address.port, (await fetch(other)).status]).toEqual([false, 200]);
  });
});

describe.skipIf(!browserPath)('the page', () => {
  let browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser?.close());

  async function open(options) {
    const page = await browser.newPage({
      viewport: { width: 1280, height: 800 },
      permissions: ['clipboard-read', 'clipboard-write'],
      ...options,
    });
    const problems = [];
    page
      .on('pageerror', (error) => problems.push(error))
      .on('request', (sent) => sent.url().includes(address.host) || problems.push(sent.url()));
    page.setDefaultTimeout(30_000);
    await page.goto(address.href);
    return {
      page,
      problems,
      /** The stage takes one frame to make the tab's picture, and one to fit it. */
      async tab(name) {
        await page.getByRole('tab', { name }).click();
        for (let frame = 0; frame < 3; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
      },
      press: (name) => page.getByRole('button', { name, exact: true }).click(),
      /** Waits for a verdict, and gives the tour's hash. */
      async shown(verdict) {
        await page.locator('.verdict', { hasText: verdict }).waitFor();
        return page.textContent('.hash');
      },
    };
  }

  test('drop, paint, solve, cancel, restyle, save, reload and download give what the command gives', async () => {
    const { page, problems, tab, press, shown } = await open();
    expect(await shown('heart: 626 of 626')).toBe(json('heart --closed --seed 1 --no-picture').hash);

    const dataTransfer = await page.evaluateHandle(
      (bytes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(bytes)], 'mine.png'));
        return transfer;
      },
      [...readFileSync(`${ROOT}/masks/star.png`)],
    );
    await page.dispatchEvent('.stage', 'drop', { dataTransfer });
    const dropped = await shown('mine: 858 of 858');

    await tab('Shape');
    await page.getByText('What limits the tour').waitFor();
    await page.click('.stage');
    await shown('856 of 857');
    await press('Undo');
    expect(await shown('858 of 858')).toBe(dropped);
    await press('Redo');
    await press('Fix for a complete tour');
    await shown('Complete');

    await tab('Tour');
    await page.getByLabel('Pattern').selectOption('rings');
    const ringed = await shown('Complete');
    await tab('Look');
    await press('gold');
    await tab('Keep');
    await press('Save this tour');
    await page.getByText('Saved as').waitFor();
    write('painted.txt', rowsOf(loadTour(ringed, path('output')).solution.board).join('\n'));
    expect(json('painted.txt --closed --seed 1 --pattern rings --no-picture --store elsewhere').hash).toBe(ringed);

    await page.reload();
    expect(await shown('Complete')).toBe(ringed);
    const downloaded = async (name) =>
      readFileSync(await (await Promise.all([page.waitForEvent('download'), press(name)]))[0].path());
    const print = await downloaded('Download picture');
    expect([readPng(print).at(0, 0), loadTour(write('print.png', print)).solution.hash]).toEqual([
      [14, 13, 16, 255],
      ringed,
    ]);
    expect((await readPdf(await downloaded('Download kit')))[0].text).toContain('Shopping list');

    await tab('Shape');
    await page.getByLabel('Rectangle').fill('150x150');
    await page.getByText('Patterning').waitFor();
    await press('Cancel');
    await shown('22,500 of 22,500');
    await tab('Keep');
    await page.getByRole('button', { name: `mine ${ringed.slice(0, 4)}` }).click();
    expect(await shown('of mine')).toBe(ringed);
    expect(problems).toEqual([]);
  });

  test('an artwork in layers opens, and the next shape is solved', async () => {
    const { page, tab, press, shown } = await open();
    const { hash, files } = json('8x8 --closed --seed 1 --layers rays,rings --effort 0.05 -o layers.png');
    await shown('heart');
    await tab('Shape');
    await page.locator('input[type=file]').setInputFiles(path(files.pictures[0]));
    expect(await shown('2 layers')).toBe(hash);
    await press('star');
    expect(await shown('of star')).not.toBe(hash);
  });

  test('the copied command makes the same tour, from text, a start and a variation', async () => {
    const { page, tab, press, shown } = await open();
    await shown('heart');
    await tab('Shape');
    await page.getByLabel('Text').fill('H');
    await shown('tour of H:');
    await tab('Tour');
    await press('Pick start');
    await page.click('.stage');
    await press('Try seeds');
    await press('seed 10');
    await tab('Keep');
    await press('Copy command');
    await page.getByText('Copied.').waitFor();
    const command = await page.evaluate(() => navigator.clipboard.readText());
    expect(command).toMatch(/^tour-art --text H --closed --seed 10 --start \d+,\d+ --out/);
    expect(json(command.replace('tour-art', '')).hash).toBe(await shown('tour of H:'));
  });

  test('on a phone, by keyboard: errors are plain, and winding and searching can be watched', async () => {
    const { page, problems, tab, press, shown } = await open({
      viewport: { width: 360, height: 720 },
      colorScheme: 'dark',
    });
    await shown('heart');
    await page.getByRole('tab', { name: 'Tour' }).press('ArrowLeft');
    await page.locator('.stage').press('Space');
    await shown('of 625');
    await page.getByLabel('Rectangle').fill('2x2');
    expect(await page.getByRole('alert').textContent()).toMatch(/cannot move on this 2 × 2 board/);
    await page.getByLabel('Rectangle').fill('6x6');
    await shown('36 of 36');
    await tab('Watch');
    await press('Step');
    await page.locator('dd', { hasText: /^1 of 36$/ }).waitFor();
    await press('Search');
    await page.getByLabel('Fewest exits').check();
    await page.getByLabel('Speed').fill('5');
    await press('Play');
    await page.locator('dd', { hasText: /^36 of 36$/ }).waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
    expect(problems).toEqual([]);
  });
});
