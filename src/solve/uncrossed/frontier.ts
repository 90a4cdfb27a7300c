// A frontier is a row of numbers: four totals, and then 16 bits for each slot. The low byte has a bit for each of the
// vertex's moves that is still clear. The high byte says whether it is bare, passed, or the end of a run, and of which.

import type { Random } from '../../support/random.js';
import { BARE, LEAVING, PASSED, type Region } from './region.js';
import type { Slots } from './slots.js';

/** Stands for no move. */
export const NONE = 15;

const [WORTH, HASH, RUN_ENDS, MOVES, TOTALS] = [0, 1, 2, 3, 4];
/** High bytes. That of a run's end is the slot of the other end, plus `END`. */
const [IS_PASSED, IS_BARE, END] = [0, 1, 2];

/**
 * The terms of a frontier's score, as tuned on squares and shapes: each move laid, with some noise, and each unvisited
 * vertex and path end by its number of uncrossed moves. Each path costs a little, as it must still be joined.
 */
const WORTHS = {
  move: 64,
  noise: 3,
  bare: [0, 0, 30, 44, 53, 58, 62, 64, 66],
  end: [0, 4, 19, 26, 30, 32, 33, 33, 33],
  runEnd: -5,
};
/** A path end with no uncrossed move can only end an open string. The high bits of the score count such dead ends. */
const DEAD_END = 20;

function worthsOfWords(): Int32Array {
  const clearIn = (word: number): number => (word === 0 ? 0 : (word & 1) + clearIn(word >> 1));
  const ofKind = (worths: number[]): number[] => Array.from({ length: 256 }, (_, exits) => worths[clearIn(exits)]);
  const worths = new Int32Array(256 * 256);
  worths.set(ofKind(WORTHS.bare), IS_BARE << 8);
  const ends = ofKind([-(1 << DEAD_END), ...WORTHS.end.slice(1)]);
  for (let kind = END; kind < 256; kind++) worths.set(ends, kind << 8);
  return worths;
}

let worthOfWord: Int32Array | undefined;

/** Makes the children of one frontier after another. */
export class Frontier {
  /** The numbers in a row. */
  readonly stride: number;
  /** How many more moves the present vertex needs, if it is visited. */
  wanted = 0;
  /** Of the last child. */
  hash = 0;
  rank = 0;
  moves = 0;
  private worth = 0;
  private runEnds = 0;
  private parents: Int32Array = new Int32Array(0);
  private children: Int32Array = new Int32Array(0);
  private parentWords: Uint16Array = new Uint16Array(0);
  private childWords: Uint16Array = new Uint16Array(0);
  private parent = 0;
  /** The words that are being changed, and the place of the first slot's. */
  private words: Uint16Array = new Uint16Array(0);
  private base = 0;
  private readonly worths: Int32Array;
  private readonly keys: Int32Array;
  private readonly firstWords: Uint16Array;
  /** For each arc, the slot that it leads to, and the bit of the way back. */
  private readonly slotAfter: Int32Array;
  private readonly bitBack: Uint8Array;
  private readonly gains: Int32Array;
  private readonly outside: number;

  constructor(
    private readonly region: Region,
    private readonly slots: Slots,
    random: Random,
  ) {
    const { targets, mates } = region;
    const { slotOf, count } = slots;
    worthOfWord ??= worthsOfWords();
    this.worths = worthOfWord;
    this.stride = TOTALS + ((count + 1) >> 1);
    this.keys = new Int32Array(count).map(() => (random.bits() << 2) | 1);
    this.slotAfter = targets.map((w) => slotOf[w]);
    this.bitBack = Uint8Array.from(targets, (w, arc) => (w < 0 ? 0 : 1 << (targets.indexOf(arc >> 3, 8 * w) & 7)));
    this.gains = targets.map(() => WORTHS.move + random.below(WORTHS.noise));
    this.outside = slotOf[mates.length - 1];
    this.firstWords = Uint16Array.from(mates, (mate, v) => {
      const exits = targets.subarray(8 * v, 8 * v + 8).reduce((bits, w, k) => bits | (Number(w >= 0) << k), 0);
      const kind = mate === BARE ? IS_BARE : mate === PASSED ? IS_PASSED : END + slotOf[mate];
      return (kind << 8) | (v === mates.length - 1 ? 255 : exits);
    });
  }

  /** Writes the frontier before any choice. */
  begin(rows: Int32Array): void {
    rows[RUN_ENDS] = this.region.runs.size;
  }

  between(parents: Int32Array, children: Int32Array): void {
    [this.parents, this.parentWords] = [parents, new Uint16Array(parents.buffer)];
    [this.children, this.childWords] = [children, new Uint16Array(children.buffer)];
  }

  /**
   * Loads a parent, and applies the changes that all its children share. Returns a bit for each move that `v` may make.
   */
  open(row: number, v: number): number {
    const { parents, parentWords: words, firstWords } = this;
    const { slotOf, entering } = this.slots;
    const parent = row * this.stride;
    this.parent = parent;
    this.words = words;
    this.base = 2 * (parent + TOTALS);
    this.worth = parents[parent + WORTH];
    this.hash = parents[parent + HASH];
    const newcomers = entering[v];
    for (let at = 0; at < newcomers.length; at++) this.set(slotOf[newcomers[at]], firstWords[newcomers[at]]);
    const word = words[this.base + slotOf[v]];
    this.wanted = word >> 8 === IS_PASSED ? 0 : word >> 8 === IS_BARE ? 2 : 1;
    this.withdraw(v, word & 255);
    parents[parent + WORTH] = this.worth;
    parents[parent + HASH] = this.hash;
    const mayLeave = this.wanted > 0 && words[this.base + this.outside] >> 8 !== IS_PASSED;
    return (word & 255) | (Number(mayLeave) << LEAVING);
  }

  /** Writes the child in which `v` makes these moves. A closed one is a whole loop. */
  branch(row: number, v: number, first: number, second: number): 'open' | 'closed' | 'dead' {
    const { parents, children, parent, stride } = this;
    const child = row * stride;
    for (let at = TOTALS; at < stride; at++) children[child + at] = parents[parent + at];
    this.words = this.childWords;
    this.base = 2 * (child + TOTALS);
    this.worth = parents[parent + WORTH];
    this.hash = parents[parent + HASH];
    this.runEnds = parents[parent + RUN_ENDS];
    this.moves = parents[parent + MOVES];
    if (first !== NONE && (this.link(v, first) || (second !== NONE && this.link(v, second))))
      return this.runEnds === 2 ? 'closed' : 'dead';
    this.set(this.slots.slotOf[v], 0);
    const deadEnds = ((1 << (DEAD_END - 1)) - this.worth) >> DEAD_END;
    if (deadEnds > 0) {
      const kind = this.words[this.base + this.outside] >> 8;
      if (deadEnds > (kind === IS_PASSED ? 0 : kind === IS_BARE ? 2 : 1)) return 'dead';
    }
    this.rank = this.worth + deadEnds * ((1 << DEAD_END) - WORTHS.move) + WORTHS.runEnd * this.runEnds;
    children[child + WORTH] = this.worth;
    children[child + HASH] = this.hash;
    children[child + RUN_ENDS] = this.runEnds;
    children[child + MOVES] = this.moves;
    return 'open';
  }

  private set(slot: number, word: number): void {
    const old = this.words[this.base + slot];
    this.words[this.base + slot] = word;
    this.worth = (this.worth + this.worths[word] - this.worths[old]) | 0;
    this.hash = (this.hash + Math.imul(word - old, this.keys[slot])) | 0;
  }

  /** Takes some moves of a vertex from the vertices that they lead to. */
  private withdraw(v: number, exits: number): void {
    for (let left = exits; left !== 0; left &= left - 1) {
      const arc = 8 * v + 31 - Math.clz32(left & -left);
      const slot = this.slotAfter[arc];
      this.set(slot, this.words[this.base + slot] & ~this.bitBack[arc]);
    }
  }

  /** Lays a move, and tells whether it closes a loop. */
  private link(v: number, k: number): boolean {
    const { words, base } = this;
    const { slotOf } = this.slots;
    const arc = 8 * v + k;
    const from = slotOf[v];
    const to = k === LEAVING ? this.outside : this.slotAfter[arc];
    const fromKind = words[base + from] >> 8;
    const toKind = words[base + to] >> 8;
    const head = fromKind === IS_BARE ? from : fromKind - END;
    const tail = toKind === IS_BARE ? to : toKind - END;
    this.moves++;
    if (head === to) return true;
    this.runEnds += (head === from ? 1 : -1) + (tail === to ? 1 : -1);
    this.set(head, (words[base + head] & 255) | ((END + tail) << 8));
    this.set(tail, (words[base + tail] & 255) | ((END + head) << 8));
    if (tail !== to) {
      if (k !== LEAVING) this.withdraw(this.region.targets[arc], words[base + to] & 255);
      this.set(to, IS_PASSED);
    }
    if (k === LEAVING) return false;
    this.worth += this.gains[arc];
    const crossed = this.region.crossed[arc];
    for (let at = 0; at < crossed.length; at++) {
      const other = crossed[at];
      const slot = slotOf[other >> 3];
      const bit = words[base + slot] & (1 << (other & 7));
      if (bit === 0) continue;
      this.set(slot, words[base + slot] ^ bit);
      this.withdraw(other >> 3, bit);
    }
    return false;
  }
}
