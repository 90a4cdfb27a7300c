import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { browserPath, launch } from '../tests/support/browser.js';
import { MAIN, median, paced, report, scratch } from './measure.js';

/** From a key press on the stage to the frame after the new hash. */
function timeAnEdit() {
  return new Promise((resolve) => {
    const hashNow = () => document.querySelector('.hash')?.textContent;
    const [begun, old] = [performance.now(), hashNow()];
    document.querySelector('.stage').dispatchEvent(new KeyboardEvent('keydown', { key: ' ' }));
    const check = () =>
      requestAnimationFrame(hashNow() && hashNow() !== old ? () => resolve(performance.now() - begun) : check);
    check();
  });
}

async function timeZoomFrames() {
  const gaps = [];
  for (let last = await new Promise(requestAnimationFrame); gaps.length < 60; ) {
    document.querySelector('.stage').dispatchEvent(new WheelEvent('wheel', { deltaY: -15, cancelable: true }));
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}

export async function studio() {
  if (!browserPath) return report('skipped: no Chromium', '');
  const server = spawn(process.execPath, [MAIN, 'studio', '--no-open', '--port', '0'], { cwd: scratch });
  const address = String(await once(server.stdout, 'data')).trim();
  const browser = await launch();
  try {
    const page = await browser.newPage({ viewport: { width: 1360, height: 860 } });
    await page.goto(address);
    await page.getByText('626 nails').waitFor();
    await page.getByRole('tab', { name: 'Shape' }).click();
    const edits = [];
    for (let edit = 0; edit < 9; edit++) {
      await page.locator('.stage').press('ArrowLeft');
      await page.waitForTimeout(300);
      edits.push(await page.evaluate(timeAnEdit));
    }
    report('an edit to the heart, until its tour shows', median(edits), { unit: ' ms', most: paced(200) });
    await page.getByRole('tab', { name: 'Start' }).click();
    const likenesses = [];
    for (let drop = 0; drop < 3; drop++) {
      await page.waitForFunction(() => !document.querySelector('[data-waiting=true], [data-standing=solving]'));
      const begun = performance.now();
      await page
        .locator('input[type=file]')
        .setInputFiles(fileURLToPath(new URL('../photos/cat.jpg', import.meta.url)));
      await page.waitForFunction(() => document.querySelector('[data-sketch=true]'));
      likenesses.push(performance.now() - begun);
    }
    report('a photograph, until its first likeness', median(likenesses), { unit: ' ms', most: paced(1000) });

    await page.getByRole('tab', { name: 'Shape' }).click();
    await page.getByLabel('Cells across').fill('300');
    await page.getByText(/on (300 × \d+|\d+ × 300) cells/).waitFor();
    await page.waitForTimeout(1000);
    report('a frame while zooming a portrait of over 20,000 nails', median(await page.evaluate(timeZoomFrames)), {
      unit: ' ms',
      most: 34,
    });
  } finally {
    await browser.close();
    server.kill();
  }
}
