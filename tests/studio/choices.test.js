import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { loadTour } from '../../src/index.ts';
import { browserPath } from '../support/browser.js';
import { RELEASED, ROOT, workspace } from '../support/command.js';
import { Random } from '../support/internals.js';
import { readPdf } from '../support/readers.js';
import { serve, visitsTo } from '../support/studio.js';

const space = workspace();
const artworkIn = (bytes) => loadTour(space.write('got.png', bytes)).artwork;

const BANDS = ['#e02020', '#20c040', '#2040e0'];
const FLAG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 70">${BANDS.map(
  (fill, i) => `<rect x="${30 * i + 5}" y="5" width="30" height="60" fill="${fill}"/>`,
).join('')}</svg>`;

/** The cell at a place that is given as shares of the board. */
const cellAt = ({ width, height }, [across, down]) => Math.floor(down * height) * width + Math.floor(across * width);

/** The thread that holds the middle of each band, or a cell near it. */
function threadsOf({ board, strings, threads }) {
  return BANDS.map((_, band) => {
    const near = [0.85, 0.88, 0.8].map((down) => cellAt(board, [(band + 0.5) / 3, down]));
    const { layer = 0 } = strings.find(({ cells }) => near.some((id) => cells.includes(id)));
    return { layer, color: threads[layer].color };
  });
}

describe.skipIf(!browserPath)("the user's choices", () => {
  const { open, context } = visitsTo(() => serve(space));

  async function flag() {
    const studio = await open();
    await studio.drop('flag.svg', FLAG);
    await studio.tab('Shape');
    await studio.page.getByLabel('Threads', { exact: true }).waitFor();
    await studio.type('Cells across', '24');
    await studio.shown('3 layers');
    return studio;
  }

  test('outlast any other steps, and the download is what the screen shows', async () => {
    const { page, tab, press, shown, field, type, downloaded, paintThrough } = await flag();
    const random = new Random(1);
    let wanted = { cells: 24, colors: [...BANDS], holes: [], isThreaded: true, order: undefined, into: [0, 1, 2] };
    const history = [];
    const taken = [];
    let artwork;
    const download = async () => {
      const hash = await shown();
      await tab('Start');
      artwork = artworkIn(await downloaded('Download print'));
      expect(artwork.hash, taken.join()).toBe(hash);
    };
    const placeOf = (band) => threadsOf(artwork)[band].layer + 1;
    const onThreads = (step) => () => wanted.isThreaded && tab('Look').then(step);
    /** Each gives what it changed, or nothing where it was no step. */
    const STEPS = {
      async resize() {
        const cells = random.pick([24, 30, 36].filter((size) => size !== wanted.cells));
        await tab('Shape');
        await type('Cells across', String(cells));
        return { cells };
      },
      async paint() {
        const band = [0, 1, 2][wanted.holes.length];
        if (band === undefined) return;
        const hole = [(band + 0.5) / 3, 0.3];
        const [x, y] = [hole[0] * artwork.board.width, hole[1] * artwork.board.height].map(Math.floor);
        await tab('Shape');
        await paintThrough(artwork.board, ...[-1, 0, 1].flatMap((dy) => [-1, 1].map((dx) => [x + dx, y + dy])));
        return { holes: [...wanted.holes, hole] };
      },
      async switchKind() {
        await press(wanted.isThreaded ? 'Lace' : 'A thread a colour');
        return { isThreaded: !wanted.isThreaded };
      },
      sameKind: () => press(wanted.isThreaded ? 'A thread a colour' : 'Shape'),
      recolour: onThreads(async () => {
        const band = wanted.into[random.below(3)];
        const color = `#${(0x100000 + random.below(0xe00000)).toString(16)}`;
        await field(`Thread ${placeOf(band)}`).fill(color);
        return { colors: wanted.colors.with(band, color) };
      }),
      reorder: onThreads(async () => {
        const layers = threadsOf(artwork).map(({ layer }) => layer);
        await press('Wind thread 1 later');
        return { order: layers.map((layer) => [1, 0, 2][layer]) };
      }),
      merge: onThreads(async () => {
        if (wanted.into[0] === 1) return;
        await field(`Merge thread ${placeOf(0)}`).selectOption({ index: placeOf(1) - Number(placeOf(0) < placeOf(1)) });
        return { into: [1, 1, 2] };
      }),
      async preset() {
        await tab('Look');
        const style = random.pick(['ink', 'gold', 'celtic'].filter((name) => name !== wanted.style));
        await press(style);
        return { style };
      },
      async seed() {
        await tab('Tour');
        await type('Seed', String(100 + taken.length));
        return {};
      },
      reload: async () => void (await page.reload()),
      async undo() {
        if (history.length === 0) return;
        await press('Undo');
        wanted = history.pop();
      },
    };

    await download();
    for (const name of random.shuffle([...Object.keys(STEPS), 'resize', 'switchKind', 'recolour'])) {
      taken.push(name);
      const changes = await STEPS[name]();
      if (changes) history.push(wanted);
      wanted = { ...wanted, ...changes };
      await download();
      const { board, look } = artwork;
      const found = {
        cells: board.width,
        style: look.style,
        holes: wanted.holes.filter((hole) => !board.on[cellAt(board, hole)]),
      };
      expect(found, taken.join()).toEqual({ cells: wanted.cells, style: wanted.style, holes: wanted.holes });
      if (!wanted.isThreaded) continue;
      const threads = threadsOf(artwork);
      expect(
        threads.map(({ color }) => color),
        taken.join(),
      ).toEqual(wanted.into.map((band) => wanted.colors[band]));
      if (wanted.order)
        expect(threads[1].layer < threads[2].layer, taken.join()).toBe(wanted.order[1] < wanted.order[2]);
    }
  });

  test('a saved piece keeps its colours at another size and in an edition, whose names stay and unzip', async () => {
    const { page, tab, press, shown, field, type, downloaded } = await flag();
    await tab('Look');
    await field('Thread 1').fill('#8f684b');
    await field('Thread 2').fill('#96704f');
    const names = await page.locator('.thread > span').allTextContents();
    expect([new Set(names).size, names[0]]).toEqual([3, expect.stringContaining('brown')]);
    await tab('Keep');
    await press('Save this piece');
    await press('Open flag');
    await tab('Shape');
    await type('Cells across', '30');
    await shown(/[56]\d\d nails in \d+ strings and 3 layers/);
    await tab('Keep');
    await field('Or names').fill('Zoë\nJosé 🦕');
    await tab('Tour');
    await tab('Keep');
    const zip = await downloaded('Download edition');
    await page.getByText('Left out the emoji').waitFor();
    const prints = Object.entries(unzipSync(zip)).filter(([name]) => name.endsWith('.png'));
    expect(prints.map(([name]) => name.split('-')[1]).sort()).toEqual(['José', 'Zoë']);
    for (const [, bytes] of prints)
      expect(
        artworkIn(bytes)
          .threads.map(({ color }) => color)
          .slice(0, 2),
      ).toEqual(['#8f684b', '#96704f']);
    // Only an archive that says it was made on Unix has its names left alone by unzip.
    expect(zip[zip.indexOf('PK\x01\x02') + 5]).toBe(3);
  });

  test('a photograph keeps its crop, tones and size in every kind of piece, whatever its name', async () => {
    const { page, tab, press, shown, drop, drag, field, type, downloaded } = await open();
    await drop('emma-20240612.jpg', await sharp(`${ROOT}/photos/cat.jpg`).resize(300).toBuffer());
    await press('Whole photograph');
    await tab('Shape');
    await type('Cells across', '40');
    await drag('.cropper', [0.2, 0.1], [0.7, 0.9]);
    await field('Contrast').fill('30');
    const hash = await shown(/Portrait of emma.* 40/);
    await tab('Start');
    await press('A thread a colour');
    await page.getByText('are kept for a portrait').waitFor();
    const { board } = artworkIn(await downloaded('Download print'));
    expect([board.reading.crop, board.reading.cells]).toEqual([expect.stringMatching(/^(19|20).*%$/), 40]);
    await press('Whole photograph');
    expect(await shown('Portrait')).toBe(hash);

    await page.getByText('Another picture replaces your crop, tones and size.').waitFor();
    await page.getByText('Or a sample').click();
    await press('moon');
    await press('Take it back');
    expect(await shown('Portrait')).toBe(hash);
  });

  test('a preset replaces the colours of layers and says so, and no colour outlives its layer', async () => {
    const { page, tab, press, shown, field, type, downloaded } = await open();
    await page.getByText('Or a sample').click();
    await type('Rectangle', '8x8');
    await tab('Tour');
    await field('Layers').selectOption({ label: 'lace over lace' });
    await shown('2 layers');
    await tab('Look');
    await field('Thread 1').fill('#123456');
    await page.getByText('Another preset replaces your thread colours.').waitFor();
    await press('tide');
    expect(await field('Thread 1').inputValue()).toBe('#12628f');
    await page.keyboard.press('Control+z');
    await page.keyboard.press('Control+y');
    expect(await field('Thread 1').inputValue()).toBe('#12628f');
    await press('Undo');
    await tab('Tour');
    await field('Layers').selectOption('');
    await tab('Look');
    await type('Bleed', '2,5');
    await tab('Keep');
    await field('Format').selectOption('csv');
    await tab('Start');
    const { threads, look } = artworkIn(await downloaded('Download print'));
    expect([threads, look.bleed]).toEqual([[{}], '2.5mm']);
  });

  test('a fix keeps to the nails, and a kit to the board that shows, in the words of the studio', async () => {
    const { page, tab, press, shown, drop, field, type, downloaded } = await open();
    await drop('mine.png', readFileSync(`${ROOT}/masks/star.png`));
    await shown('mine');
    await tab('Shape');
    await type('Threshold', '50%');
    expect(await field('Threshold').inputValue()).toBe('127.5');
    await type('Threshold', '');
    await type('Nails', '1,500');
    expect(await field('Nails').inputValue()).toBe('1500');
    await type('Cells across', '21');
    const [, visited] = /: (\d+) of/.exec(await shown(/\d of \d/).then(() => page.textContent('.verdict')));
    await type('Nails', visited);
    await press('Fix for a complete tour');
    await shown('Complete');
    await field('Threshold').waitFor();
    await tab('Keep');
    await type('Board', 'large');
    await press('Download kit');
    await page.getByText('Correct “Board” first.').waitFor();
    await type('Board', '400x400');
    const kit = await downloaded('Download kit');
    const [{ text }] = await readPdf(kit);
    expect(artworkIn(kit).visited).toBeLessThanOrEqual(Number(visited));
    expect([text.includes('400 × 400 mm'), text.includes('“Pattern”'), text.includes('--')]).toEqual([
      true,
      true,
      false,
    ]);
  });

  test('a pinch paints nothing, an empty board has its own reason, and a cancelled search goes on', async () => {
    const { page, tab, press, shown, drop, field } = await open({ hasTouch: true });
    const before = await shown('626 nails');
    await tab('Shape');
    const screen = await page.context().newCDPSession(page);
    for (const [type, ...xs] of [['Start', 350], ['Move', 347], ['Start', 347, 420], ['Move', 300, 470], ['End']]) {
      const touchPoints = xs.map((x, id) => ({ x, y: 380, id }));
      await screen.send('Input.dispatchTouchEvent', { type: `touch${type}`, touchPoints });
    }
    expect(await shown()).toBe(before);
    await page.touchscreen.tap(380, 380);
    await shown('625 nails');

    const white = sharp({ create: { width: 1200, height: 1200, channels: 3, background: 'white' } });
    await drop('blank.png', await white.png().toBuffer());
    await page.getByText('The board is empty: every pixel is white').waitFor();

    await tab('Tour');
    await field('Effort').selectOption('3');
    await field('Pattern').selectOption('chevron');
    await press('Cancel');
    await press('Finish the search');
    await shown('625 nails');
    expect(await page.getByRole('button', { name: 'Finish the search' }).count()).toBe(0);
  });

  test("the second release's work opens whole", async () => {
    const { shown: hashes, stores } = JSON.parse(readFileSync(`${RELEASED}/studio-2.json`, 'utf8'));
    const kept = await context(async (text) => {
      const revived = (_, value) =>
        value?.typed === 'Blob'
          ? new Blob([Uint8Array.from(value.values)])
          : value?.typed
            ? globalThis[value.typed].from(value.values)
            : value;
      const opening = indexedDB.open('tour-art-drafts', 1);
      opening.onupgradeneeded = () => {
        for (const [name, records] of Object.entries(JSON.parse(text, revived))) {
          const store = opening.result.createObjectStore(name);
          for (const [key, value] of Object.entries(records)) store.put(value, key);
        }
      };
      await new Promise((resolve) => opening.addEventListener('success', resolve));
    }, JSON.stringify(stores));
    const { page, tab, shown, field, press } = await open(kept);
    expect([await shown('Portrait'), await field('Contrast').inputValue()]).toEqual([hashes.portrait, '30']);
    expect(await page.getByRole('button', { name: 'Remove the crop' }).isEnabled()).toBe(true);
    await press('Undo');
    await page.reload();
    expect(await shown('62')).toBe(hashes.layered);
    await tab('Look');
    expect(await field('Thread 2').inputValue()).toBe('#123456');
    await tab('Tour');
    expect(await page.getByRole('button', { name: 'Any ends' }).isEnabled()).toBe(true);
  });
});

test('the command on the cover of a kit works for a piece that is in no store', async () => {
  const { json, read, cwd } = workspace();
  json('heart --closed --seed 1 --store elsewhere -o heart.svg');
  json('kit heart.svg --width 60cm -o THIS-KIT.pdf');
  const [{ text }] = await readPdf(read('THIS-KIT.pdf'));
  const words = /tour-art\s+(render\s+\S+\s+--pattern\s+[\w+]+)/.exec(text)[1].split(/\s+/);
  const printed = execFileSync(process.execPath, [`${ROOT}/dist/cli/main.js`, ...words, '--effort', '0.01', '--json'], {
    cwd,
  });
  expect(JSON.parse(printed).pattern).toBe('lace+taut');
});
