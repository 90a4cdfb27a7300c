// A graph and its links, as `Workspace` in src/solve/repair/workspace.ts lays them.

import { Bytes, given, Ints } from './arrays';

export let size = 0;
export let first = given<Ints>();
export let to = given<Ints>();
export let mates = given<Ints>();
export let degree = given<Bytes>();
export let capacity = given<Bytes>();
export let queue = given<Ints>();
