import TILES_KERNEL from '#kernels/tiles';
import type { Box } from '../../model/board.js';
import { Kernel } from '../../support/kernel.js';
import { exponentials, type Random } from '../../support/random.js';
import { FRAME, FRAMED_SIDE, PADDING, TILE } from './constants.js';
import type { TileRules } from './rules.js';
import type { Sheet } from './sheet.js';

/** What one pass over a tile may do. */
export interface Pass {
  /** The temperature, in energy units. */
  readonly heat: number;
  /** Times that each cell is tried. */
  readonly visits: number;
  /** Whether loops may be born, die, split and merge. Otherwise each loop stays one loop. */
  readonly isLoose: boolean;
}

const ALLOWANCES = exponentials(256);

const framedSheet = () => ({
  links: new Uint8Array(FRAMED_SIDE ** 2),
  allowed: new Uint8Array(FRAMED_SIDE ** 2),
  price: new Uint16Array(4 * FRAMED_SIDE ** 2),
  allowances: new Int32Array(ALLOWANCES.length),
});

/** Anneals tiles of some sheets with the kernel kernels/tiles.ts, which works on a copy of each. */
export class Annealer {
  private readonly kernel: Kernel<typeof TILES_KERNEL>;

  /** `stride` is that of the sheets. */
  constructor(
    rules: TileRules,
    private readonly stride: number,
  ) {
    this.kernel = new Kernel(TILES_KERNEL, { ...rules, ...framedSheet() });
  }

  pass(sheet: Sheet, tile: Box, { heat, visits, isLoose }: Pass, random: Random): void {
    const { kernel } = this;
    const { links, allowed, price, allowances } = kernel.own;
    for (let at = 0; at < allowances.length; at++) allowances[at] = ALLOWANCES[at] * heat;
    this.eachRow(sheet, tile, FRAME, (place, framed, length) =>
      links.set(sheet.links.subarray(place, place + length), framed),
    );
    this.eachRow(sheet, tile, TILE / 2, (place, framed, length) => {
      allowed.set(sheet.allowed.subarray(place, place + length), framed);
      price.set(sheet.price.subarray(4 * place, 4 * (place + length)), 4 * framed);
    });
    kernel.drawingFrom(random, () => kernel.call.pass(tile.width, tile.height, visits, isLoose));
    this.eachRow(sheet, tile, TILE / 2, (place, framed, length) => {
      sheet.links.set(links.subarray(framed, framed + length), place);
      sheet.price.set(price.subarray(4 * framed, 4 * (framed + length)), 4 * place);
    });
  }

  release(): void {
    this.kernel.release();
  }

  /** Visits each row of squares within `reach` of a tile, with its first index on the sheet and in the copy. */
  private eachRow(
    sheet: Sheet,
    tile: Box,
    reach: number,
    visit: (place: number, framed: number, length: number) => void,
  ): void {
    const { stride } = this;
    const [left, top] = [tile.left + PADDING, tile.top + PADDING];
    const from = Math.max(0, left - reach);
    const length = Math.min(stride, left + tile.width + reach) - from;
    const bottom = Math.min(sheet.links.length / stride, top + tile.height + reach);
    for (let y = Math.max(0, top - reach); y < bottom; y++)
      visit(y * stride + from, (y - top + FRAME) * FRAMED_SIDE + from - left + FRAME, length);
  }
}
