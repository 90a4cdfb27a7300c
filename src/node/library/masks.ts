import { shapeIn } from '../../mask/shape/threshold.js';
import type { Mask } from '../../model/board.js';
import { badValue } from '../../support/errors.js';
import { extensionOf } from '../../support/names.js';
import { writeAtomically } from '../files/atomic.js';
import { FileGuard } from '../files/guard.js';
import { pngjs } from '../packages.js';

/** A mask as a PNG with one pixel a cell, black on white. */
export function maskPng({ width, height, on }: Mask): Buffer {
  const { PNG } = pngjs();
  const image = Object.assign(new PNG(), { width, height, data: Buffer.from(on.map((square) => (square ? 0 : 255))) });
  return PNG.sync.write(image, { colorType: 0, inputColorType: 0, inputHasAlpha: false });
}

function maskText({ width, height, on }: Mask, separator = ''): string {
  const marks = separator ? '01' : '.#';
  const row = (y: number): string =>
    Array.from(on.subarray(y * width, (y + 1) * width), (square) => marks[square]).join(separator);
  return Array.from({ length: height }, (_, y) => `${row(y)}\n`).join('');
}

/** A mask as a PNG in its own colours, if it reads back as the same shape, and otherwise in black. */
function coloredPng(mask: Mask): Buffer {
  const { width, height, on, colors } = mask;
  if (!colors?.some((value, at) => value > 0 && on[Math.floor(at / 3)])) return maskPng(mask);
  const data = Buffer.alloc(4 * on.length);
  on.forEach((square, id) => {
    if (square) data.set([...colors.subarray(3 * id, 3 * id + 3), 255], 4 * id);
  });
  if (shapeIn({ width, height, data }).on.some((square, id) => square !== on[id])) return maskPng(mask);
  const { PNG } = pngjs();
  return PNG.sync.write(Object.assign(new PNG(), { width, height, data }));
}

const WRITERS: Readonly<Record<string, (mask: Mask) => string | Uint8Array>> = {
  png: coloredPng,
  txt: (mask) => maskText(mask),
  csv: (mask) => maskText(mask, ','),
};

export function checkMaskFile(file: string): void {
  if (!Object.hasOwn(WRITERS, extensionOf(file))) throw badValue('fix', 'a .png, .txt or .csv file', file);
}

/** Writes a mask in the format that the file's extension picks. */
export async function writeMask(mask: Mask, file: string): Promise<void> {
  checkMaskFile(file);
  await new FileGuard().protectSources({ board: mask }).claim(file, 'fix');
  await writeAtomically(file, [WRITERS[extensionOf(file)](mask)]);
}
