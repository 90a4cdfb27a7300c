// The innermost loops are WebAssembly, compiled from kernels/. A kernel names its inputs as globals, and keeps its
// arrays in a memory of its own.

import type { Random } from './random.js';

type Numbers = Uint8Array | Uint16Array | Int16Array | Int32Array | Float32Array | Float64Array;

/** An array of zeros that only the kernel needs. Making and copying a large one would take as long as using it. */
export class Room<T extends Numbers = Numbers> {
  readonly byteLength: number;

  constructor(
    readonly type: { new (length: number): T; BYTES_PER_ELEMENT: number },
    readonly length: number,
  ) {
    this.byteLength = length * type.BYTES_PER_ELEMENT;
  }
}

type Inputs = Readonly<Record<string, Numbers | Room | number | boolean>>;
type Placed<Given> = { readonly [Key in keyof Given]: Given[Key] extends Room<infer T> ? T : Given[Key] };

const PAGE = 1 << 16;
/** A kernel's own data lies in the first page. Vector instructions read up to this far past the end of an array. */
const SLACK = 16;
/** A memory never shrinks, so a larger one is not kept for the next user. */
const LARGEST_KEPT = 1 << 24;
const MOST_KEPT = 2;

const modules = new Map<string, WebAssembly.Module>();
/** Browsers allow only so many memories, and a board may have thousands of islands. */
const idle = new Map<string, WebAssembly.Instance[]>();

function instanceOf(compiled: string): WebAssembly.Instance {
  const kept = idle.get(compiled)?.pop();
  if (kept) return kept;
  const module =
    modules.get(compiled) ?? new WebAssembly.Module(Uint8Array.from(atob(compiled), (byte) => byte.charCodeAt(0)));
  modules.set(compiled, module);
  return new WebAssembly.Instance(module);
}

/** A kernel with its inputs in place. Searches take turns, so each has its own until it calls `release`. */
export class Kernel<Functions, Given extends Inputs = Inputs> {
  readonly call: Functions;
  /** The inputs, with each array as the kernel's own copy. */
  readonly own: Placed<Given>;
  private readonly instance: WebAssembly.Instance;
  private readonly buffer: ArrayBuffer;

  /** `compiled` is imported from `#kernels/NAME`. */
  constructor(
    private readonly compiled: string,
    inputs: Given,
  ) {
    this.instance = instanceOf(compiled);
    const { exports } = this.instance;
    const memory = exports.memory as WebAssembly.Memory;
    const roomFor = (input: Inputs[string]): number =>
      typeof input === 'object' ? SLACK * Math.ceil(1 + input.byteLength / SLACK) : 0;
    const needed = Object.values(inputs).reduce((sum: number, input) => sum + roomFor(input), PAGE);
    const used = memory.buffer.byteLength;
    memory.grow(Math.max(0, Math.ceil((needed - used) / PAGE)));
    this.buffer = memory.buffer;
    this.call = exports as Functions;
    const own: Record<string, Inputs[string]> = { ...inputs };
    let address = PAGE;
    for (const [key, input] of Object.entries(inputs)) {
      (exports[key] as WebAssembly.Global).value = typeof input === 'object' ? address : Number(input);
      if (typeof input !== 'object') continue;
      const type = input instanceof Room ? input.type : input.constructor;
      const copy: Numbers = Reflect.construct(type, [this.buffer, address, input.length]);
      if (!(input instanceof Room)) copy.set(input);
      else if (address < used) copy.fill(0);
      own[key] = copy;
      address += roomFor(input);
    }
    this.own = own as Placed<Given>;
  }

  /** The present value of a global. */
  read(key: string): number {
    return (this.instance.exports[key] as WebAssembly.Global).value;
  }

  /** Does some work in which the kernel draws from a stream of random numbers. */
  drawingFrom<T>(random: Random, work: () => T): T {
    return random.lend(new Int32Array(this.buffer, this.read('randomState'), 4), work);
  }

  release(): void {
    if (this.buffer.byteLength <= LARGEST_KEPT)
      idle.set(this.compiled, [...(idle.get(this.compiled) ?? []).slice(1 - MOST_KEPT), this.instance]);
  }
}
