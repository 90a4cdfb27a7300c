import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { browserPath, launch } from '../support/browser.js';
import { workspace } from '../support/command.js';

describe.skipIf(!browserPath)('the player', () => {
  const { json, write, path } = workspace();
  let [browser, tour] = [];
  beforeAll(async () => {
    tour = json(
      '--closed --seed 2 --no-picture --name <b>&%script%',
      write('board.txt', '######...######\n'.repeat(6)),
    );
    json(`kit ${tour.hash} --width 60cm -o player.html`);
    browser = await launch();
  });
  afterAll(() => browser?.close());

  function fakes(failing) {
    const fail = (what) => {
      if (failing.includes(what)) throw new DOMException('refused', 'NotAllowedError');
    };
    Object.assign(window, { spoken: [], locks: [] });
    speechSynthesis.speak = (utterance) =>
      failing.includes('speech') ? utterance.onerror({ error: 'synthesis-failed' }) : spoken.push(utterance.text);
    const request = async () => {
      fail('lock');
      return locks[locks.push(new EventTarget()) - 1];
    };
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (...given) {
      fail('storage');
      setItem.apply(this, given);
    };
  }

  async function open({ failing = [], context } = {}) {
    const page = await (
      context ?? (await browser.newContext({ viewport: { width: 360, height: 700 }, offline: true, hasTouch: true }))
    ).newPage();
    const problems = [];
    page
      .on('pageerror', (error) => problems.push(error))
      .on('request', (request) => request.url().startsWith('file:') || problems.push(request.url()));
    await page.addInitScript(fakes, failing);
    await page.goto(pathToFileURL(path('player.html')).href);
    const keys = async (...names) => {
      for (const name of names) await page.keyboard.press(name);
    };
    async function expectAt(string, step) {
      const [x, y] = tour.strings[string - 1].path[step % 36];
      await expect.poll(() => page.textContent('#count')).toBe(`String ${string}, step ${step} of 36`);
      expect([await page.textContent('#nail'), problems]).toEqual([
        expect.stringMatching(` ${String.fromCharCode(97 + x)}${6 - y}$`),
        [],
      ]);
    }
    return { page, keys, expectAt };
  }

  test('a pedal goes forwards whatever was last touched, and a held one is one step', async () => {
    const { page, keys, expectAt } = await open();
    expect(await page.textContent('h1')).toBe('<b>&%script%');
    await page.tap('#next');
    let step = 1;
    for (const touch of [
      () => page.click('#back').then(() => step--),
      () => page.focus('#string'),
      () => page.click('#step'),
      () => page.click('#speak'),
    ]) {
      for (const key of ['Space', 'Enter', 'PageDown', 'ArrowDown']) {
        await touch();
        await keys(key);
        await expectAt(1, ++step);
      }
    }
    for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('PageDown');
    await expectAt(1, step + 1);
    expect((await page.evaluate('spoken')).length).toBeGreaterThan(0);
    expect((await page.locator('#next').boundingBox()).height).toBeGreaterThanOrEqual(56);
  });

  test('the place survives jumps, another string, a reload and a second tab', async () => {
    const { page, keys, expectAt } = await open();
    await keys('Space', 'Space', 'Space', 'Home', 'End');
    await expectAt(2, 36);
    await page.reload();
    await page.getByText('Return to string 1, step 3').tap();
    await expectAt(1, 3);

    await page.selectOption('#string', 'String 2');
    await page.fill('#step', '17');
    await keys('Enter', 'Space');
    await page.selectOption('#string', 'String 1');
    await expectAt(1, 3);
    await page.selectOption('#string', 'String 2');
    await expectAt(2, 18);
    expect(
      await page.evaluate(() => [document.body.scrollWidth <= innerWidth, document.body.scrollHeight <= innerHeight]),
    ).toEqual([true, true]);

    const other = await open({ context: page.context() });
    await other.keys('Space', 'Space');
    await expectAt(2, 20);
    await keys('Space');
    await other.expectAt(2, 21);
  });

  test("the first release's place is taken up", async () => {
    const { page, expectAt } = await open();
    await page.evaluate((hash) => [localStorage.clear(), localStorage.setItem(`tour-art:${hash}`, '42')], tour.hash);
    await page.reload();
    await expectAt(2, 5);
  });

  test('a pedal alone keeps the screen on', async () => {
    const { page, keys } = await open();
    await page.evaluate("locks[0].dispatchEvent(new Event('release'))");
    await keys('PageDown', 'PageDown');
    expect([await page.evaluate('locks.length'), await page.textContent('#trouble')]).toEqual([2, '']);
  });

  test('it says what the browser refuses, and keeps the place in its address', async () => {
    const { page, keys, expectAt } = await open({ failing: ['storage', 'speech', 'lock'] });
    await page.tap('#speak');
    await keys('Space', 'Space');
    const trouble = await page.textContent('#trouble');
    for (const words of ['will not store your place', 'cannot speak', 'will not keep the screen on'])
      expect(trouble).toContain(words);
    await page.reload();
    await expectAt(1, 2);
  });
});
