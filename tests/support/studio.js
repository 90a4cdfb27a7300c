import { once } from 'node:events';
import { readFileSync } from 'node:fs';

/** Starts the built studio in a workspace. */
export async function serve({ start }) {
  const { child, output } = start('studio --no-open --port 0');
  await once(child.stdout, 'data');
  return { address: output.stdout.trim(), stop: () => child.kill() };
}

/** The studio in a page, with the moves that a user makes. `problems` gathers errors, and requests to elsewhere. */
export async function visit(page, address) {
  const problems = [];
  page
    .on('pageerror', (error) => problems.push(error))
    .on(
      'request',
      (sent) => /^(blob|data):/.test(sent.url()) || sent.url().startsWith(address) || problems.push(sent.url()),
    );
  page.setDefaultTimeout(60_000);
  await page.goto(address);
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const frames = async () => {
    for (let frame = 0; frame < 3; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
  };
  return {
    page,
    problems,
    press,
    field: (name) => page.getByLabel(name, { exact: true }),
    /** The stage takes one frame to make the tab's picture, and one to fit it. */
    async tab(name) {
      await page.getByRole('tab', { name }).click();
      await frames();
    },
    /** Waits for a verdict, and gives the tour's hash. */
    async shown(verdict = '') {
      await frames();
      await page.locator('[data-standing=solved] .verdict', { hasText: verdict }).waitFor();
      return page.textContent('.hash');
    },
    drop: (name, bytes) =>
      page.evaluate(
        ([file, content]) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0))], file));
          dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
        },
        [name, Buffer.from(bytes).toString('base64')],
      ),
    /** Drags the mouse over an element, between two places given as shares of it. */
    async drag(selector, from, to) {
      const { x, y, width, height } = await page.locator(selector).boundingBox();
      await page.mouse.move(x + from[0] * width, y + from[1] * height);
      await page.mouse.down();
      await page.mouse.move(x + to[0] * width, y + to[1] * height, { steps: 5 });
      await page.mouse.up();
    },
    downloaded: async (name) =>
      readFileSync(await (await Promise.all([page.waitForEvent('download'), press(name)]))[0].path()),
    /** The colour of the stage at a place given as shares of it. */
    async colorAt(across, down) {
      await frames();
      return page
        .locator('.stage')
        .evaluate(
          (canvas, [x, y]) => [...canvas.getContext('2d').getImageData(x * canvas.width, y * canvas.height, 1, 1).data],
          [across, down],
        );
    },
  };
}
