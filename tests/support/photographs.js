import sharp from 'sharp';
import { ROOT } from './command.js';

export const OFFICER = `${ROOT}/photos/officer.jpg`;
export const COUPLE = { width: 1100, height: 600 };

/** The sample portrait twice, side by side, with a far smaller copy between them. */
export async function couple() {
  const small = await sharp(OFFICER).resize(70).toBuffer();
  return sharp({ create: { ...COUPLE, channels: 3, background: '#7c9cc8' } })
    .composite([
      { input: await sharp(OFFICER).flop().resize(null, COUPLE.height).toBuffer(), gravity: 'west' },
      { input: await sharp(OFFICER).resize(null, COUPLE.height).toBuffer(), gravity: 'east' },
      { input: small, left: 515, top: 20 },
    ])
    .png()
    .toBuffer();
}

export function pictureOf(width, height, shapes) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`;
  return sharp(Buffer.from(svg)).png().toBuffer();
}
