import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { browserPath } from '../support/browser.js';
import { workspace } from '../support/command.js';
import { readCode } from '../support/readers.js';
import { serve, visitsTo } from '../support/studio.js';

const space = workspace();
const { json, start, path } = space;
const { hash } = json('6x6 --closed --seed 1 --no-picture');

/** The same port and path on the loopback address, which is all that a test may connect to. */
const onLoopback = (link) => Object.assign(new URL(link), { hostname: '127.0.0.1' });
const statusOf = (address, request) =>
  fetch(address, request).then(
    ({ status }) => status,
    () => 'closed',
  );

/** A code that was printed in half blocks, as a picture. */
function pictureOfBlocks(text) {
  const lines = text.split('\n').filter((line) => /^[█▀▄ ]{20,}$/.test(line));
  const rows = lines.flatMap((line) =>
    ['█▀', '█▄'].map((lit) => [...line].map((mark) => (lit.includes(mark) ? 255 : 0))),
  );
  const raw = { width: rows[0].length, height: rows.length, channels: 1 };
  return sharp(Buffer.from(rows.flat()), { raw })
    .resize(6 * raw.width, null, { kernel: 'nearest' })
    .png()
    .toBuffer();
}

test('kit --serve shows a code for the player, and serves nothing else', async () => {
  const { child, output, ended } = start(`kit ${hash} --width 20cm --serve`);
  await once(child.stdout, 'data');
  const link = await readCode(await pictureOfBlocks(output.stdout));
  const address = onLoopback(link);
  try {
    expect([output.stdout.includes(link), address.pathname.length > 20]).toEqual([true, true]);
    expect(await (await fetch(address)).text()).toContain(hash);
    for (const other of ['/', '/api/tours', `${address.pathname}x`, address.pathname.slice(0, -1)])
      expect(await statusOf(new URL(other, address))).toBe(404);
    expect(await statusOf(address, { method: 'POST' })).toBe(404);
  } finally {
    child.kill('SIGINT');
  }
  await ended;
  expect(await statusOf(address)).toBe('closed');
});

describe.skipIf(!browserPath)('on a phone', () => {
  const { open, newContext } = visitsTo(() => serve(space));

  test('the local studio serves a player until it is stopped or closed', async () => {
    const { page, tab, press } = await open();
    await tab('Keep');
    for (const end of [() => press('Stop serving the player'), () => page.close()]) {
      await press('Open the player on a phone');
      const address = onLoopback(await readCode(await page.locator('.qr').screenshot()));
      expect(await (await fetch(address)).text()).toContain('"title":"heart"');
      await press('Done');
      await end();
      await expect.poll(() => statusOf(address)).toBe('closed');
    }
  });

  test('each kit of a tour has its own place, which begins at the one that was stored, and fits sideways', async () => {
    const page = await (await newContext({ viewport: { width: 568, height: 260 } })).newPage();
    const stepIn = async (width) => {
      json(`kit ${hash} --width ${width} -o ${width}.html`);
      await page.goto(pathToFileURL(path(`${width}.html`)).href);
      return page.textContent('#count');
    };
    await stepIn('30cm');
    await page.evaluate((key) => [localStorage.clear(), localStorage.setItem(key, '7')], `tour-art:${hash}`);
    expect(await stepIn('20cm')).toBe('Step 7 of 36');
    await page.click('#next');
    expect([await stepIn('30cm'), await stepIn('20cm')]).toEqual(['Step 7 of 36', 'Step 8 of 36']);
    for (const part of ['#move', '#around', '#next', '#speak']) {
      const { y, height } = await page.locator(part).boundingBox();
      expect([y >= 0, y + height <= 260], part).toEqual([true, true]);
    }

    const preview = await (await newContext({ javaScriptEnabled: false })).newPage();
    await preview.goto(pathToFileURL(path('20cm.html')).href);
    expect(await preview.getByText('This player needs scripts').isVisible()).toBe(true);
  });
});
