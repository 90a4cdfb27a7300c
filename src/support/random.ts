/** Seeded random numbers (sfc32). Integer arithmetic only, so every engine gives the same stream. */
export class Random {
  private a: number;
  private b: number;
  private c: number;
  private counter = 1;

  /** Streams of one seed are independent, so that one stage's effort never shifts another's choices. */
  constructor(seed: number, stream = 0) {
    this.a = seed | 0;
    this.b = Math.floor(seed / 2 ** 32) ^ 0x3c6ef372;
    this.c = Math.imul(stream + 1, 0x9e3779b1);
    for (let i = 0; i < 15; i++) this.bits();
  }

  /** 30 random bits: few enough that engines keep them as small integers. */
  bits(): number {
    const result = (((this.a + this.b) | 0) + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0;
    return result >>> 2;
  }

  /** Lets other code go on with this stream, from four numbers that it keeps in `state`. */
  lend<T>(state: Int32Array, work: () => T): T {
    state.set([this.a, this.b, this.c, this.counter]);
    const result = work();
    [this.a, this.b, this.c, this.counter] = state;
    return result;
  }

  fraction(): number {
    return this.bits() / 0x40000000;
  }

  below(count: number): number {
    return (this.fraction() * count) | 0;
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }

  shuffle<T extends number[] | Int32Array>(items: T): T {
    for (let i = items.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      const item = items[i];
      items[i] = items[j];
      items[j] = item;
    }
    return items;
  }
}

export function freshSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}

/** The quantiles of the exponential distribution, from harmonic sums: engines may round logarithms differently. */
export function exponentials(count: number): Float64Array {
  let sum = 0;
  return new Float64Array(count).map((_, i) => {
    sum += 1 / (count - i);
    return sum;
  });
}
