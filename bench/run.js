// usage: npm run bench [-- PART ...]

import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { patterns, prints } from './art.js';
import { exact } from './exact.js';
import { built, lace } from './lace.js';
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
  lace,
  built,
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

if (chosen.length === 1) {
  console.log(chosen[0]);
  await PARTS[chosen[0]]();
} else {
  console.log(`Node ${process.version}, ${cpus()[0]?.model}`);
  // A command's peak memory counts from that of the process that starts it, so each part has a fresh one.
  for (const name of chosen)
    if (spawnSync(process.execPath, [process.argv[1], name], { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
