/** Limbs of a count are doubles that hold whole numbers below this; the top one may exceed it. */
const LIMB = 2 ** 50;
/** A state has far fewer than 2¹² predecessors, so a top limb below this stays exact for one more step. */
const ROOMY = 2 ** 40;
const FULLEST = 0.85;
/** Set in a key's first word, which marks the row as used. */
export const USED = 1 << 30;

/** A hash table from frontier states to counts of any size, in one flat buffer so that a row is one cache line. */
export class StateTable {
  size = 0;
  readonly capacity: number;
  readonly ints: Int32Array;
  readonly doubles: Float64Array;
  /** Doubles in a row, and those of them that hold the key. */
  readonly stride: number;
  readonly keyDoubles: number;
  private highest = 0;

  /** `salt` differs between tables: rows copied in hash order into a table of the same hash would pile up. */
  constructor(
    memory: Float64Array,
    readonly words: number,
    readonly limbs: number,
    readonly salt: number,
  ) {
    this.keyDoubles = Math.ceil(words / 2);
    this.stride = this.keyDoubles + limbs;
    this.capacity = Math.floor(memory.length / this.stride);
    this.doubles = memory.fill(0);
    this.ints = new Int32Array(memory.buffer, memory.byteOffset, 2 * memory.length);
  }

  /** The limbs that the next step's counts need. */
  get limbsNext(): number {
    return this.limbs + Number(this.highest > ROOMY);
  }

  hasRoomFor(more: number): boolean {
    return this.size + more <= FULLEST * this.capacity;
  }

  isUsed(row: number): boolean {
    return this.ints[2 * row * this.stride] !== 0;
  }

  countAt(row: number): bigint {
    const at = row * this.stride + this.keyDoubles;
    return this.doubles.subarray(at, at + this.limbs).reduceRight((sum, limb) => sum * BigInt(LIMB) + BigInt(limb), 0n);
  }

  /** The row at which to start looking for the key at `keys[at]`. */
  home(keys: Int32Array, at: number): number {
    let hash = this.salt;
    for (let word = 0; word < this.words; word++) {
      hash = Math.imul(hash ^ keys[at + word], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return (((Math.imul(hash, 0x85ebca6b) >>> 1) / 0x80000000) * this.capacity) | 0;
  }

  /** Adds the count in a row of another table to a key's. */
  add(keys: Int32Array, at: number, home: number, source: StateTable, sourceRow: number): void {
    const { ints, doubles, words, stride } = this;
    let row = home;
    for (; ; row = row + 1 === this.capacity ? 0 : row + 1) {
      const base = 2 * row * stride;
      if (ints[base] === 0) {
        for (let word = 0; word < words; word++) ints[base + word] = keys[at + word];
        this.size++;
        break;
      }
      let word = 0;
      while (word < words && ints[base + word] === keys[at + word]) word++;
      if (word === words) break;
    }
    const to = row * stride + this.keyDoubles;
    const from = sourceRow * source.stride + this.keyDoubles;
    const top = this.limbs - 1;
    for (let limb = 0; limb < source.limbs; limb++) doubles[to + limb] += source.doubles[from + limb];
    for (let limb = 0; limb < top; limb++) {
      const carry = Math.floor(doubles[to + limb] / LIMB);
      doubles[to + limb] -= carry * LIMB;
      doubles[to + limb + 1] += carry;
    }
    if (doubles[to + top] > this.highest) this.highest = doubles[to + top];
  }
}
