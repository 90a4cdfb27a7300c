import type { Stage } from './sweep.js';
import { type StateTable, USED } from './table.js';

// A slot's code: no move yet, both moves, the end of a fragment whose other end is final, or MATE + its other end's slot.
const FREE = 0;
const DONE = 1;
const ANCHORED = 2;
const MATE = 3;
/** In place of a slot: an end of the whole tour. */
const ANCHOR = ANCHORED - MATE;
/** This slot counts the ends of each colour that are placed, in two bits each. The other slots imply it. */
const TALLY = 0;
const BITS = 5;
const SLOTS_PER_WORD = 6;
export const MOST_SLOTS = 2 ** BITS - MATE;
/** Successors are stored in batches, so that their cache misses overlap. */
const BATCH = 512;

export function wordsFor(slots: number): number {
  return Math.ceil(slots / SLOTS_PER_WORD);
}

const WORD = Int32Array.from({ length: MOST_SLOTS }, (_, slot) => Math.floor(slot / SLOTS_PER_WORD));
const SHIFT = WORD.map((_, slot) => BITS * (slot % SLOTS_PER_WORD));

/** Turns the states before a stage into those after it. */
export class Expander {
  /** Tours that were completed at this stage. */
  completed = 0n;
  private readonly keys: Int32Array;
  private readonly sources = new Int32Array(BATCH + 64);
  private readonly homes = new Int32Array(BATCH + 64);
  /** The slots of the neighbours that can take a move in the present state, and 1 for each that is needy. */
  private readonly takers = new Int32Array(8);
  private readonly isNeedy = new Int32Array(8);
  private takerCount = 0;
  private waiting = 0;
  private row = 0;
  private base = 0;
  /** Keeps the reads that warm the cache from being optimised away. */
  warmed = 0;

  constructor(
    private readonly stage: Stage,
    /** The settled vertex's colour, and how many of the tour's ends have each colour. */
    private readonly tally: { readonly side: number; readonly ends: readonly number[] },
    private readonly source: StateTable,
    private readonly target: StateTable,
  ) {
    this.keys = new Int32Array((BATCH + 64) * source.words);
  }

  /** Says whether the successors of these rows fitted the target. */
  expand(fromRow: number, toRow: number): boolean {
    const { source } = this;
    for (let row = fromRow; row < toRow; row++) {
      if (!source.isUsed(row)) continue;
      this.row = row;
      this.base = 2 * row * source.stride;
      this.expandState();
      if (this.waiting >= BATCH && !this.flush()) return false;
    }
    return this.flush();
  }

  private code(slot: number): number {
    return (this.source.ints[this.base + WORD[slot]] >> SHIFT[slot]) & 31;
  }

  /** How many more of the tour's ends may fall on a colour. */
  private endsLeft(side: number): number {
    return this.tally.ends[side] - ((this.code(TALLY) >> (2 * side)) & 3);
  }

  /** Gives the settled vertex the moves that it lacks, in every way that leaves its neighbours some hope. */
  private expandState(): void {
    const { slot } = this.stage;
    const own = this.code(slot);
    const mayEnd = this.endsLeft(this.tally.side) > 0;
    // Needy neighbours that get no move now must be ends of the tour, so any more than that must get one.
    const owed = this.surveyNeighbours() - this.endsLeft(1 - this.tally.side);
    if (own === FREE) this.giveBothMoves(owed, mayEnd);
    else if (own !== DONE) this.giveLastMove(owed, mayEnd);
    else if (owed <= 0) this.put(this.successor(), slot, FREE);
  }

  /** Lists the neighbours that can take a move, and counts the needy: those with too few chances left after this one. */
  private surveyNeighbours(): number {
    const { neighbours, open } = this.stage;
    let needy = 0;
    this.takerCount = 0;
    for (let i = 0; i < neighbours.length; i++) {
      const code = this.code(neighbours[i]);
      if (code === DONE) continue;
      const isNeedy = (code === FREE ? 2 : 1) > open[i] ? 1 : 0;
      this.takers[this.takerCount] = neighbours[i];
      this.isNeedy[this.takerCount++] = isNeedy;
      needy += isNeedy;
    }
    return needy;
  }

  /** The vertex is a fragment's end: the tour ends there, or goes on to a neighbour. */
  private giveLastMove(owed: number, mayEnd: boolean): void {
    const { takers, isNeedy, takerCount } = this;
    const { slot } = this.stage;
    if (mayEnd && owed <= 0) this.join(slot, ANCHOR);
    for (let i = 0; i < takerCount; i++) if (isNeedy[i] >= owed) this.join(slot, takers[i]);
  }

  /** The vertex has no move yet: it is the tour's end beside one neighbour, or lies between two. */
  private giveBothMoves(owed: number, mayEnd: boolean): void {
    const { takers, isNeedy, takerCount } = this;
    for (let i = 0; i < takerCount; i++) {
      const stillOwed = owed - isNeedy[i];
      if (mayEnd && stillOwed <= 0) this.join(takers[i], ANCHOR);
      for (let j = i + 1; j < takerCount; j++) if (isNeedy[j] >= stillOwed) this.join(takers[i], takers[j]);
    }
  }

  /** The other end of a slot's fragment. A slot with no move yet, like an end of the tour, is its own. */
  private farEnd(slot: number): number {
    const code = slot === ANCHOR ? FREE : this.code(slot);
    return code === FREE ? slot : code - MATE;
  }

  /** Joins two slots, directly or through the settled vertex. The far ends of their fragments become mates. */
  private join(one: number, other: number): void {
    const farFromOne = this.farEnd(one);
    const farFromOther = this.farEnd(other);
    const makesPath = farFromOne === ANCHOR && farFromOther === ANCHOR;
    const makesLoop = farFromOne === other && other !== ANCHOR;
    if (makesPath || makesLoop) {
      const wantsPath = this.tally.ends[0] + this.tally.ends[1] > 0;
      if (this.stage.isLast && makesPath === wantsPath) this.complete(one, other);
      return;
    }
    const next = this.successor();
    // A slot that had a move already now has both.
    if (farFromOne !== one) this.put(next, one, DONE);
    if (farFromOther !== other) this.put(next, other, DONE);
    if (farFromOne !== ANCHOR) this.put(next, farFromOne, MATE + farFromOther);
    if (farFromOther !== ANCHOR) this.put(next, farFromOther, MATE + farFromOne);
    if (other === ANCHOR) this.put(next, TALLY, this.code(TALLY) + (1 << (2 * this.tally.side)));
    // The settled vertex leaves the frontier, and its slot is free for another.
    this.put(next, this.stage.slot, FREE);
  }

  /** A finished loop or path is a tour if nothing else is left. */
  private complete(one: number, other: number): void {
    if (this.stage.live.every((slot) => slot === one || slot === other || this.code(slot) === DONE))
      this.completed += this.source.countAt(this.row);
  }

  private successor(): number {
    const { words, ints } = this.source;
    const at = this.waiting * words;
    for (let word = 0; word < words; word++) this.keys[at + word] = ints[this.base + word];
    this.sources[this.waiting++] = this.row;
    return at;
  }

  private put(at: number, slot: number, code: number): void {
    const word = at + WORD[slot];
    this.keys[word] = (this.keys[word] & ~(31 << SHIFT[slot])) | (code << SHIFT[slot]);
  }

  /** A state and its mirror image have equally many completions, so the lesser of the two stands for both. */
  private fold(at: number, mirror: Int32Array): void {
    const { keys } = this;
    const { live } = this.stage;
    const { words } = this.source;
    const spare = keys.length - words;
    for (let word = 0; word < words; word++) keys[spare + word] = keys[at + word];
    for (let i = 0; i < live.length; i++) {
      const code = (keys[at + WORD[live[i]]] >> SHIFT[live[i]]) & 31;
      this.put(spare, mirror[live[i]], code < MATE ? code : MATE + mirror[code - MATE]);
    }
    let word = 0;
    while (word < words - 1 && keys[spare + word] === keys[at + word]) word++;
    if (keys[spare + word] < keys[at + word]) for (; word < words; word++) keys[at + word] = keys[spare + word];
  }

  private flush(): boolean {
    const { keys, homes, sources, source, waiting } = this;
    const { target } = this;
    if (!target.hasRoomFor(waiting)) return false;
    const { words, ints, stride } = target;
    const { mirror } = this.stage;
    if (mirror) for (let i = 0; i < waiting; i++) this.fold(i * words, mirror);
    for (let i = 0; i < waiting; i++) homes[i] = target.home(keys, i * words);
    let warmed = 0;
    for (let i = 0; i < waiting; i++) warmed ^= ints[2 * stride * homes[i]] ^ ints[2 * stride * (homes[i] + 1) - 1];
    this.warmed ^= warmed;
    for (let i = 0; i < waiting; i++) target.add(keys, i * words, homes[i], source, sources[i]);
    this.waiting = 0;
    return true;
  }
}

/** Makes a table hold the one state in which nothing is chosen yet, reached in one way. */
export function seed(table: StateTable): StateTable {
  table.ints[0] = USED;
  table.doubles[table.keyDoubles] = 1;
  table.size = 1;
  return table;
}
