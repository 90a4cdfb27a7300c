import { command, MAIN, median, node, overStartUp, ratio, report, reportTime } from './measure.js';

const json = (line) => JSON.parse(command(`${line} --json`).stdout);

export function patterns() {
  for (const [pattern, figure, floor] of [
    ['chevron', 'crossings', { most: 190 }],
    ['stars', 'crossings', { least: 1270 }],
    ['lattice', 'straightNails', { least: 440 }],
    ['taut', 'straightNails', { most: 0 }],
  ]) {
    const figures = [1, 2, 3, 4, 5].map(
      (seed) => json(`heart --closed --pattern ${pattern} --seed ${seed} --no-picture`)[figure],
    );
    report(`${pattern} on the heart: ${figure}, median of 5 seeds`, median(figures), floor);
    report('  time over node -e 0', overStartUp(`heart --closed --pattern ${pattern}`), { most: 22 });
  }
  const [small, large] = [32, 100].map(
    (side) => command(`${side}x${side} --closed --pattern chevron --no-picture`).seconds,
  );
  report('chevron on 10,000 cells', large, { unit: ' s' });
  report('  over 1,024 cells', large / small, { most: 15 });
}

const ONE_CANVAS = `
  const [{ createCanvas }, { loadTour, sceneOf }, { paint }] = await Promise.all(process.argv.slice(1, 4).map((name) => import(name)));
  const scene = sceneOf(loadTour(process.argv[4]).solution, { paper: 'A0' });
  const canvas = createCanvas(Math.round(scene.width), Math.round(scene.height));
  paint(canvas.getContext('2d'), scene.layers.flatMap(({ shapes }) => shapes), { x: 0, y: 0, ...scene });
  (await import('node:fs')).writeFileSync('one.png', await canvas.encode('png'));`;

export function prints() {
  const { hash } = json('100x100 --closed --seed 1 --no-picture');
  const modules = ['@napi-rs/canvas', '../dist/index.js', '../dist/render/paint.js'].map((name) =>
    import.meta.resolve(name),
  );
  const banded = command(`render ${hash} --paper A0 -o a0.png`);
  report('A0 at 300 dpi, 10,000 moves', banded.seconds, { unit: ' s' });
  report(
    '  over one canvas and its encoder',
    banded.seconds / node(['--input-type=module', '-e', ONE_CANVAS, ...modules, hash]).seconds,
    { most: 0.5 },
  );
  report('  memory', Math.round(banded.megabytes), { unit: ' MB', most: 400 });
  report('2 m square: memory', Math.round(command(`render ${hash} --paper 2x2m -o wall.png`).megabytes), {
    unit: ' MB',
  });
  const large = json('500x500 --closed --seed 1 --no-picture').hash;
  report('GIF of 250,000 moves: memory', Math.round(command(`render ${large} -o wind.gif`).megabytes), { unit: ' MB' });
  const print = ['heart', '--closed', '--paper', 'A3', '--caption', 'Heart'];
  report(
    'an edition of 20 on two cores, over one print',
    ratio([MAIN, 'edition', ...print, '--count', '20', '--jobs', '2'], [MAIN, ...print], 3),
    { most: 12 },
  );
  const [ten, hundred] = [10, 100].map(
    (count) => command(`edition heart --closed --paper A4 --jobs 2 --count ${count}`).megabytes,
  );
  report('  memory for 100 prints, over that for 10', hundred / ten, { most: 1.3 });

  const nails = json('60x50 --closed --seed 1 --no-picture').hash;
  reportTime('kit of 3,000 nails', `kit ${nails} --width 1m`, 90);
}
