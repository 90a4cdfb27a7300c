// Arrays that the caller has laid in this module's memory. The four bytes before each hold its size.

/** The address of an element. The build for tests sets CHECKED, and then an index out of bounds traps. */
function placeOf(array: usize, size: i32, index: i32): usize {
  if (CHECKED && u32(index) >= load<u32>(array - 4) / size) unreachable();
  return array + size * index;
}

@unmanaged
export class Ints {
  [key: number]: i32;

  @inline
  @operator('[]')
  get(index: i32): i32 {
    return load<i32>(placeOf(changetype<usize>(this), 4, index));
  }

  @inline
  @operator('[]=')
  set(index: i32, value: i32): void {
    store<i32>(placeOf(changetype<usize>(this), 4, index), value);
  }
}

@unmanaged
export class Shorts {
  [key: number]: i32;

  @inline
  @operator('[]')
  get(index: i32): i32 {
    return i32.load16_u(placeOf(changetype<usize>(this), 2, index));
  }

  @inline
  @operator('[]=')
  set(index: i32, value: i32): void {
    i32.store16(placeOf(changetype<usize>(this), 2, index), value);
  }
}

@unmanaged
export class Bytes {
  [key: number]: i32;

  @inline
  @operator('[]')
  get(index: i32): i32 {
    return i32.load8_u(placeOf(changetype<usize>(this), 1, index));
  }

  @inline
  @operator('[]=')
  set(index: i32, value: i32): void {
    i32.store8(placeOf(changetype<usize>(this), 1, index), value);
  }
}

@unmanaged
export class Doubles {
  [key: number]: f64;

  @inline
  @operator('[]')
  get(index: i32): f64 {
    return load<f64>(placeOf(changetype<usize>(this), 8, index));
  }

  @inline
  @operator('[]=')
  set(index: i32, value: f64): void {
    store<f64>(placeOf(changetype<usize>(this), 8, index), value);
  }
}

@unmanaged
export class Floats {
  [key: number]: f64;

  @inline
  @operator('[]')
  get(index: i32): f64 {
    return f64(load<f32>(placeOf(changetype<usize>(this), 4, index)));
  }
}

/** An array that the caller has yet to give. */
export function given<T>(): T {
  return changetype<T>(0);
}

/** An array of so many bytes in static memory. `block` is `memory.data(16 + bytes, 16)`, which must be a constant. */
export function fixed<T>(block: usize, bytes: i32): T {
  store<i32>(block + 12, bytes);
  return changetype<T>(block + 16);
}

export function addressOf<T>(array: T): usize {
  return changetype<usize>(array);
}
