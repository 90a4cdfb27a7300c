import { statSync } from 'node:fs';
import { join } from 'node:path';
import { command, HEADLINE, MAIN, ratio, report, scratch } from './measure.js';

const wordsOf = (line) => [MAIN, ...line.split(' ')];
const overPlain = (line, pairs) => ratio(wordsOf(line), wordsOf(`${line} --pattern none`), pairs);

export function lace() {
  report('lace over the plain tour: the headline without its picture', overPlain(`${HEADLINE} --no-picture`, 21), {
    most: 1.5,
  });
  const [small, large] = [380, 1190].map((cells) => `heart --cells ${cells} --closed --no-picture`);
  report('  on 100,000 cells', overPlain(small, 5), { most: 3 });
  report('lace on a million cells, over 100,000', ratio(wordsOf(large), wordsOf(small), 1), { most: 15 });
}

export function built() {
  for (const view of ['angled', 'close']) {
    const line = `${HEADLINE} --view ${view}`;
    const { seconds, megabytes } = command(line);
    report(`--view ${view}`, seconds, { unit: ' s' });
    report('  over the headline', ratio(wordsOf(line), wordsOf(HEADLINE), 1), { most: 20 });
    report('  memory', megabytes, { unit: ' MB', most: 400 });
  }
  const { seconds, megabytes } = command(`${HEADLINE} --paper A0 -o a0.png -o a0.pdf -o a0.svg`);
  report('the heart on A0, as PNG, PDF and SVG', seconds, { unit: ' s' });
  report('  memory', megabytes, { unit: ' MB', most: 400 });
  for (const file of ['a0.pdf', 'a0.svg'])
    report(`  ${file}`, statSync(join(scratch, file)).size / 1e6, { unit: ' MB', most: 3 });
}
