// The innermost loops are WebAssembly, compiled from kernels/. A kernel names its inputs as globals, and keeps its
// arrays in a memory of its own.

import type { Random } from './random.js';

type Numbers = Uint8Array | Uint16Array | Int16Array | Int32Array | Float32Array | Float64Array;

/** An input that starts as zeros. Allocating and copying a large array would take as long as using it. */
export class Zeros<T extends Numbers = Numbers> {
  readonly byteLength: number;

  constructor(
    readonly type: { new (length: number): T; BYTES_PER_ELEMENT: number },
    readonly length: number,
  ) {
    this.byteLength = length * type.BYTES_PER_ELEMENT;
  }
}

/** What `#kernels/NAME` exports. The build derives it, and its types, from the kernel's source. */
interface Compiled {
  readonly name: string;
  readonly inputs: readonly string[];
  readonly code: string;
  readonly types: { readonly own: object; readonly call: object };
}

type Input = Numbers | Zeros | number | boolean;
type Own<Module extends Compiled> = Module['types']['own'];
export type Inputs<Module extends Compiled> = {
  readonly [Key in keyof Own<Module>]:
    | Own<Module>[Key]
    | (Own<Module>[Key] extends Numbers ? Zeros<Own<Module>[Key]> : never);
};

/** A kernel's static data lies in the first page. */
const PAGE = 1 << 16;
/** Vector instructions read up to this far past the end of an array. A header as long stands before each. */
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
export class Kernel<Module extends Compiled> {
  readonly call: Module['types']['call'];
  /** The inputs, with each array as the kernel's own copy. */
  readonly own: Own<Module>;
  private readonly instance: WebAssembly.Instance;
  private readonly buffer: ArrayBuffer;

  constructor(
    private readonly compiled: Module,
    given: Inputs<Module>,
  ) {
    const inputs = given as Record<string, Input>;
    // An instance is reused, so a missing input would keep the last user's value.
    const wrong = [
      ...compiled.inputs.filter((key) => inputs[key] === undefined),
      ...Object.keys(inputs).filter((key) => !compiled.inputs.includes(key)),
    ];
    if (wrong.length > 0)
      throw new Error(`The kernel ${compiled.name} has missing or unknown inputs: ${wrong.join(', ')}`);
    this.instance = instanceOf(compiled.code);
    const { exports } = this.instance;
    const memory = exports.memory as WebAssembly.Memory;
    const bytesFor = (input: Input): number =>
      typeof input === 'object' ? SLACK * Math.ceil(2 + input.byteLength / SLACK) : 0;
    const needed = Object.values(inputs).reduce((sum: number, input) => sum + bytesFor(input), PAGE + SLACK);
    const used = memory.buffer.byteLength;
    memory.grow(Math.max(0, Math.ceil((needed - used) / PAGE)));
    this.buffer = memory.buffer;
    this.call = exports;
    const own = { ...inputs };
    let address = PAGE + SLACK;
    for (const [key, input] of Object.entries(inputs)) {
      (exports[key] as WebAssembly.Global).value = typeof input === 'object' ? address : Number(input);
      if (typeof input !== 'object') continue;
      // A checked build reads each array's size from its header.
      new Int32Array(this.buffer, address - 4, 1)[0] = input.byteLength;
      const type = input instanceof Zeros ? input.type : input.constructor;
      const copy: Numbers = Reflect.construct(type, [this.buffer, address, input.length]);
      if (!(input instanceof Zeros)) copy.set(input);
      else if (address < used) copy.fill(0);
      own[key] = copy;
      address += bytesFor(input);
    }
    this.own = own;
  }

  /** The present value of a global. */
  read(key: (keyof Own<Module> & string) | 'randomState'): number {
    return (this.instance.exports[key] as WebAssembly.Global).value;
  }

  /** Does some work in which the kernel draws from a stream of random numbers. */
  drawingFrom<T>(random: Random, work: () => T): T {
    return random.lend(new Int32Array(this.buffer, this.read('randomState'), 4), work);
  }

  /** Hands the instance on. A vector store that ran past its array has overwritten the next header. */
  release(): void {
    const { name, code } = this.compiled;
    for (const [key, array] of Object.entries(this.own))
      if (typeof array === 'object' && new Int32Array(this.buffer, array.byteOffset - 4, 1)[0] !== array.byteLength)
        throw new Error(`The kernel ${name} overran the array before ${key}`);
    if (this.buffer.byteLength <= LARGEST_KEPT)
      idle.set(code, [...(idle.get(code) ?? []).slice(1 - MOST_KEPT), this.instance]);
  }
}
