import PRICES_KERNEL from '#kernels/prices';
import { moveRule } from '../../graph/graph.js';
import { type Plane, smoothed } from '../../mask/image/plane.js';
import type { Board, Mask } from '../../model/board.js';
import { clamp, lowestBit } from '../../support/arithmetic.js';
import { Kernel, Zeros } from '../../support/kernel.js';
import { PADDING, PAR, WALL } from './constants.js';
import type { Engraving } from './engrave.js';
import { EYE, MOVES, UNDER } from './ink.js';
import type { Rules } from './rules.js';

/** One pen's drawing in progress. A square's place is `(y + PADDING) * stride + x + PADDING`. */
export interface Sheet {
  /** Bit k is set where the move in direction k is laid. A cell has no moves or two. */
  readonly links: Uint8Array;
  /** Bit k is set where that move may be laid at all. */
  readonly allowed: Uint8Array;
  /** At `4 * place + direction`: what that move adds to the energy among all that are laid now. */
  readonly price: Uint16Array;
}

export function strideOf({ width }: Pick<Mask, 'width'>): number {
  return width + 2 * PADDING;
}

/** The board's id of the square at a place on its sheet. */
export function cellAt(board: Pick<Mask, 'width'>, place: number): number {
  const stride = strideOf(board);
  return (Math.floor(place / stride) - PADDING) * board.width + (place % stride) - PADDING;
}

export type Allocate = (bytes: number) => ArrayBufferLike;

/** A sheet with nothing on it yet, on which each move is priced by the ink that is wanted under it, and by its style. */
export function blankSheet(board: Board, wanted: Plane, { move, cosine, sine }: Engraving, allocate: Allocate): Sheet {
  const { width, height, on } = board;
  const size = strideOf(board) * (height + 2 * PADDING);
  const bytes = new Zeros(Uint8Array, size);
  const inputs = {
    ...{ width, height, on, cosine, sine, costs: new Zeros(Float64Array, width) },
    ...{ links: bytes, allowed: bytes, price: new Zeros(Uint16Array, 4 * size) },
    // Ink is blurred once and the picture once.
    seen: smoothed(wanted, Math.SQRT2 * EYE, 0).values,
  };
  const kernel = new Kernel(PRICES_KERNEL, inputs);
  const { call, own } = kernel;
  const allows = moveRule(board, MOVES);
  call.begin();
  MOVES.slice(0, 4).forEach(([dx, dy], direction) => {
    const under = UNDER[direction].map(([u, v]) => v * width + u);
    for (let y = 0; y < height; y++) {
      if (!move) call.engraveRow(y, dx, dy);
      for (let x = 0; x < width && (move || board.inside); x++) {
        if (!on[y * width + x] || !allows(x, y, direction)) own.costs[x] = Infinity;
        else if (move)
          own.costs[x] = clamp(move(x + dx / 2, y + dy / 2, dx / Math.sqrt(5), dy / Math.sqrt(5)), -20, 20);
      }
      call.priceRow(y, direction, dx, dy, under[0], under[1], under[2], under[3]);
    }
  });
  const sheet = {
    links: new Uint8Array(allocate(size)),
    allowed: new Uint8Array(allocate(size)),
    price: new Uint16Array(allocate(8 * size)),
  };
  for (const key of ['links', 'allowed', 'price'] as const) sheet[key].set(own[key]);
  kernel.release();
  return sheet;
}

/** The lowest direction among some links. */
export const LOWEST = new Uint8Array(256).map((_, links) => lowestBit(links));

/** The loops on a sheet as cells of its board, longest first, each from its first cell. */
export function linesOn({ links }: Sheet, { step }: Rules, board: Pick<Mask, 'width'>): Int32Array[] {
  const cellStep = MOVES.map(([dx, dy]) => dy * board.width + dx);
  const left = links.slice();
  const cells = new Int32Array(links.length);
  const follow = (start: number, from: number): number => {
    let end = from;
    let cell = cellAt(board, start);
    for (let place = start, back = 0; left[place] !== 0; ) {
      const direction = LOWEST[left[place] & ~back];
      left[place] = 0;
      cells[end++] = cell;
      place += step[direction];
      cell += cellStep[direction];
      back = 1 << (direction ^ 4);
    }
    return end;
  };
  const lines: Int32Array[] = [];
  for (let place = 0, begin = 0; place < left.length; place++) {
    if (left[place] === 0 || left[place] === WALL) continue;
    const end = follow(place, begin);
    lines.push(cells.slice(begin, end));
    begin = end;
  }
  return lines.sort((a, b) => a.length - b.length).reverse();
}

/** Lays and lifts moves anywhere on a sheet, and keeps its prices true, as the kernel does within a tile. */
export class SheetEditor {
  protected readonly links: Uint8Array;
  protected readonly allowed: Uint8Array;
  protected readonly price: Uint16Array;
  /**
   * The 16-bit prices as 32-bit pairs, so that one addition updates two. No price leaves its range, so nothing carries.
   */
  private readonly pricePairs: Int32Array;
  private readonly ripplePairs: Int32Array;

  constructor(
    sheet: Sheet,
    protected readonly rules: Rules,
  ) {
    ({ links: this.links, allowed: this.allowed, price: this.price } = sheet);
    const { ripples } = rules;
    this.pricePairs = new Int32Array(sheet.price.buffer);
    this.ripplePairs = new Int32Array(ripples.length / 2).map((_, at) => ripples[2 * at] + (ripples[2 * at + 1] << 16));
  }

  /** Lays a move (1) or lifts it (-1). */
  toggle(place: number, direction: number, sign: number): void {
    const { links, pricePairs, ripplePairs } = this;
    const { step, firstRipple, rippleOffsets } = this.rules;
    const end = place + step[direction];
    links[place] ^= 1 << direction;
    links[end] ^= 1 << (direction ^ 4);
    const origin = 4 * (direction < 4 ? place : end);
    for (let at = firstRipple[direction & 3], last = firstRipple[(direction & 3) + 1]; at < last; at++) {
      const pair = (origin + rippleOffsets[at]) >> 1;
      for (let i = 0; i < 4; i++) pricePairs[pair + i] += Math.imul(sign, ripplePairs[4 * at + i]);
    }
  }

  priceOf(place: number, direction: number): number {
    return this.price[4 * place + this.rules.slot[direction]] - PAR;
  }

  /** The direction in which the line leaves a cell that it entered in direction `arrived`. */
  onward(place: number, arrived: number): number {
    return LOWEST[this.links[place] ^ (1 << (arrived ^ 4))];
  }

  /** Whether the move at a cell has a twin, one move `across`, whose ends are not yet linked to its own. */
  canSwap(place: number, along: number, across: number): boolean {
    const { links, allowed } = this;
    const { step } = this.rules;
    const next = place + step[along];
    if ((((allowed[place] & allowed[next] & ~links[place] & ~links[next]) >> across) & 1) === 0) return false;
    return (across & 3) !== (along & 3) && ((links[place + step[across]] >> along) & 1) === 1;
  }

  /** The energy of replacing two opposite sides of a parallelogram by the other two. */
  swapCost(place: number, along: number, across: number): number {
    const { step, swap } = this.rules;
    const next = place + step[along];
    const twin = place + step[across];
    const prices =
      this.priceOf(place, across) + this.priceOf(next, across) - this.priceOf(place, along) - this.priceOf(twin, along);
    const turns =
      this.turnChange(place, along, across) +
      this.turnChange(next, along ^ 4, across) +
      this.turnChange(twin, along, across ^ 4) +
      this.turnChange(twin + step[along], along ^ 4, across ^ 4);
    return swap[8 * along + across] + prices + turns;
  }

  swap(place: number, along: number, across: number): void {
    const { step } = this.rules;
    this.toggle(place, along, -1);
    this.toggle(place + step[across], along, -1);
    this.toggle(place, across, 1);
    this.toggle(place + step[along], across, 1);
  }

  /** The change in turn cost at a nail when its move in direction `lifted` is replaced by one in direction `laid`. */
  private turnChange(place: number, lifted: number, laid: number): number {
    const { turn } = this.rules;
    const arriving = 8 * (LOWEST[this.links[place] ^ (1 << lifted)] ^ 4);
    return turn[arriving + laid] - turn[arriving + lifted];
  }
}
