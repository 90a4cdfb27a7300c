// usage: npm run bench [-- PART ...]
import { cpus } from 'node:os';
import { patterns, prints } from './art.js';
import { exact } from './exact.js';
import { portraits, subjects } from './portraits.js';
import { quality, scale, walk } from './solver.js';
import { stopping } from './stopping.js';
import { studio } from './studio.js';
import { threads } from './threads.js';
import { records, uncrossed } from './uncrossed.js';

const PARTS = {
  walk,
  quality,
  scale,
  patterns,
  uncrossed,
  records,
  portraits,
  subjects,
  threads,
  prints,
  stopping,
  studio,
  exact,
};
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (chosen.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus()[0]?.model}`);
for (const name of chosen) {
  console.log(name);
  await PARTS[name]();
}
