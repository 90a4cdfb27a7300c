import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { likeness } from '../tests/support/likeness.js';
import { command, MAIN, ratio, report, reportTime, scratch } from './measure.js';

const CAT = fileURLToPath(new URL('../photos/cat.jpg', import.meta.url));
const LINE = '--portrait cat --subject none --seed 1 --cells 200';
const TEN_TIMES = `${LINE} --cells 632`;

export async function portraits() {
  const { tone, detail } = await likeness(JSON.parse(command(`${LINE} --json`).stdout), CAT);
  report('the cat at 200 cells: tone', tone, { least: 0.97 });
  report('  detail', detail, { least: 0.93 });
  reportTime('  time', LINE, 60);
  const over = (line, base) => ratio(...[line, base].map((each) => [MAIN, ...each.split(' ')]), 3);
  report('  in four pens, over one', over(`${LINE} --pens cmyk`, LINE));
  report('ten times the cells: time over 200 cells', over(TEN_TIMES, LINE), { most: 12 });
  report('  on one core, over all', over(`${TEN_TIMES} --jobs 1`, TEN_TIMES));
  report('  memory', Math.round(command(TEN_TIMES).megabytes), { unit: ' MB', most: 500 });
}

export async function subjects() {
  for (const name of ['officer', 'cat']) {
    copyFileSync(CAT.replace('cat.jpg', `${name}.jpg`), join(scratch, `${name}.jpg`));
    reportTime(`portrait ${name}.jpg`, `portrait ${name}.jpg --seed 1`, 190, 3);
  }
  await sharp(CAT.replace('cat.jpg', 'officer.jpg'))
    .resize(6530, 7660, { fit: 'fill' })
    .toFile(join(scratch, 'large.jpg'));
  report('memory at 50 megapixels', Math.round(command('portrait large.jpg').megabytes), { unit: ' MB', most: 600 });
}
