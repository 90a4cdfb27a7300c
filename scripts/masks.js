// Draws the sample masks. Each is an outline on a 100 × 100 field, reduced to its number of cells.
import { writeFileSync } from 'node:fs';
import { maskOfFile } from '../dist/make/read/mask.js';
import { nodeHost } from '../dist/node/host.js';
import { maskPng } from '../dist/node/library/masks.js';
import { fileOfBytes } from '../dist/support/input-file.js';

const path = (data) => `<path fill-rule="evenodd" d="${data}"/>`;
const oval = (x, y, rx, ry, turn = 0, fill = 'black') =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" transform="rotate(${turn} ${x} ${y})" fill="${fill}"/>`;
const mirrored = (half) => `${half}<g transform="matrix(-1 0 0 1 100 0)">${half}</g>`;
const starPoints = Array.from({ length: 10 }, (_, i) => {
  const radius = i % 2 === 0 ? 45 : 21;
  return `${50 + radius * Math.sin((i * Math.PI) / 5)},${52 - radius * Math.cos((i * Math.PI) / 5)}`;
});

const SHAPES = {
  heart: [30, mirrored(path('M50.1 20C45 6 37 0 26 0C11 0 0 12 0 30C0 57.5 27 76 47 100H50.1Z'))],
  star: [44, `<polygon points="${starPoints.join(' ')}" stroke="black" stroke-width="6" stroke-linejoin="round"/>`],
  knight: [
    52,
    path(
      'M20 99V90Q20 86 27 86V80H31C30 66 42 58 47 46C42 49 37 48 33 50C28 53 27 58 21 58C15 58 9 53 10 47L24 26Q28 17 36 13L36 1L46 9L52 2L55 11C78 16 88 44 80 80H83V86Q90 86 90 90V99Z',
    ) + oval(35, 27, 3.6, 3, -30, 'white'),
  ],
  paw: [
    52,
    mirrored(
      oval(35, 22, 10.5, 16, -10) +
        oval(10.5, 48, 9.5, 14, -24) +
        path('M50.1 47C38 47 34 58 28 65C22 72 17 76 18 84C20 97 38 92 50.1 91Z'),
    ),
  ],
  cat: [
    56,
    path(
      'M22 1L34 11H44L56 1L58 22C59 29 56 35 52 38C66 46 76 62 74 84C82 86 87 80 85 70C84 63 82 58 85 54C89 50 94 53 95 60C100 82 96 99 70 99H22C17 99 17 91 25 91C27 76 18 62 25 39C21 35 19 29 20 22Z',
    ),
  ],
  butterfly: [
    52,
    mirrored(
      path(
        'M50.1 28L45 28C44 32 44 35 43 37C34 18 17 8 5 10C-3 12 2 30 7 42C10 50 18 53 26 54C14 59 12 72 18 82C26 94 40 86 45 70L47 78H50.1Z',
      ),
    ),
  ],
  moon: [44, oval(50, 50, 49, 49) + oval(71, 36, 39, 39, 0, 'white')],
  tree: [49, mirrored(path('M50.1 0H48L27 30H37L16 57H29L6 85H42V99H50.1Z'))],
};

for (const [name, [cells, drawing]] of Object.entries(SHAPES)) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-2 -2 104 104">${drawing}</svg>`;
  const mask = await maskOfFile(fileOfBytes(`${name}.svg`, Buffer.from(svg)), { cells }, nodeHost());
  writeFileSync(`masks/${name}.png`, maskPng(mask));
  console.log(`${name}: ${mask.width} × ${mask.height}`);
}
