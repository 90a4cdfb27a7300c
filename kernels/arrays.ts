// Arrays that the caller has laid in this module's memory. They have no length, and nothing checks an index.

@unmanaged
export class Ints {
  [key: number]: i32;

  @inline
  @operator('[]')
  get(index: i32): i32 {
    return load<i32>(changetype<usize>(this) + 4 * index);
  }

  @inline
  @operator('[]=')
  set(index: i32, value: i32): void {
    store<i32>(changetype<usize>(this) + 4 * index, value);
  }
}

@unmanaged
export class Shorts {
  [key: number]: i32;

  @inline
  @operator('[]')
  get(index: i32): i32 {
    return i32.load16_u(changetype<usize>(this) + 2 * index);
  }

  @inline
  @operator('[]=')
  set(index: i32, value: i32): void {
    i32.store16(changetype<usize>(this) + 2 * index, value);
  }
}

@unmanaged
export class Bytes {
  [key: number]: i32;

  @inline
  @operator('[]')
  get(index: i32): i32 {
    return i32.load8_u(changetype<usize>(this) + index);
  }

  @inline
  @operator('[]=')
  set(index: i32, value: i32): void {
    i32.store8(changetype<usize>(this) + index, value);
  }
}

@unmanaged
export class Doubles {
  [key: number]: f64;

  @inline
  @operator('[]')
  get(index: i32): f64 {
    return load<f64>(changetype<usize>(this) + 8 * index);
  }

  @inline
  @operator('[]=')
  set(index: i32, value: f64): void {
    store<f64>(changetype<usize>(this) + 8 * index, value);
  }
}

@unmanaged
export class Floats {
  [key: number]: f64;

  @inline
  @operator('[]')
  get(index: i32): f64 {
    return f64(load<f32>(changetype<usize>(this) + 4 * index));
  }
}

/** An array that the caller has yet to give. */
export function given<T>(): T {
  return changetype<T>(0);
}

export function addressOf<T>(array: T): usize {
  return changetype<usize>(array);
}
