// The order of each string's vertices, which tells at once whether a flip would split it. An open string counts as a
// ring whose closing move is never lifted. The order is a short list of runs of an array, each read forwards or
// backwards. A flip cuts a few runs and reorders the list; when that grows long, the array is written afresh.

import { fixed, given, Ints } from './arrays';

/** In moves lifted. Longer cycles cost more time than they gain. */
export const MOST_CUTS = 5;

/** String s has the places from `firstVertex[s]` in `vertices`, and those from `firstRun[s]` in the arrays of runs. */
export let firstVertex = given<Ints>();
export let firstRun = given<Ints>();
export let endOfRuns = given<Ints>();
export let vertices = given<Ints>();
export let spareVertices = given<Ints>();
/** By vertex. */
export let stringOf = given<Ints>();
export let indexOf = given<Ints>();
export let runOf = given<Ints>();
/** Run r is `vertices[low[r]]` up to `vertices[high[r] - 1]`. The one at index i has the rank `base[r] + sense[r] * i`. */
export let low = given<Ints>();
export let high = given<Ints>();
export let sense = given<Ints>();
export let base = given<Ints>();
export let list = given<Ints>();
export let spareList = given<Ints>();

/**
 * Buffers for one flip, indexed by its cuts in the string's order: the rank before each cut, the index among the flip's
 * nails of the nail with that rank, and the index in the list after it. `cutAt` maps each removed move to that order.
 * `route` lists the segments by the cut that each follows, as ~cut for a segment that is reversed.
 */
const rankBefore = fixed<Ints>(memory.data(16 + 4 * MOST_CUTS, 16), 4 * MOST_CUTS);
const nailBefore = fixed<Ints>(memory.data(16 + 4 * MOST_CUTS, 16), 4 * MOST_CUTS);
const placeAfter = fixed<Ints>(memory.data(16 + 4 * MOST_CUTS, 16), 4 * MOST_CUTS);
const cutAt = fixed<Ints>(memory.data(16 + 4 * MOST_CUTS, 16), 4 * MOST_CUTS);
const route = fixed<Ints>(memory.data(16 + 4 * MOST_CUTS, 16), 4 * MOST_CUTS);

/**
 * Lifts the moves between `nails[0]` and `nails[1]`, `nails[2]` and `nails[3]` and so on, and joins each pair to
 * the next, unless that splits the string. Says whether it did.
 */
export function flipOrder(nails: Ints, count: i32): bool {
  const cuts = count >> 1;
  for (let cut = 0; cut < cuts; cut++) {
    const one = rankOf(nails[2 * cut]);
    const other = rankOf(nails[2 * cut + 1]);
    const isBackwards = i32(other !== one + 1) & i32(other >= one - 1);
    const rank = select(other, one, isBackwards);
    let at = cut;
    for (; at > 0 && rankBefore[at - 1] > rank; at--) {
      rankBefore[at] = rankBefore[at - 1];
      nailBefore[at] = nailBefore[at - 1];
    }
    rankBefore[at] = rank;
    nailBefore[at] = 2 * cut + isBackwards;
  }
  for (let at = 0; at < cuts; at++) cutAt[nailBefore[at] >> 1] = at;
  // Follows the string from the first cut, through the pieces between cuts, until it comes to the rest.
  let pieces = 0;
  for (let nail = nailBefore[0]; ; pieces++) {
    const beside = nail - 1 + 2 * (nail & 1);
    const reached = select(count - 1, select(0, beside, beside === count), beside < 0);
    const cut = cutAt[reached >> 1];
    const isForwards = nailBefore[cut] !== reached;
    if (isForwards && cut === cuts - 1) break;
    route[pieces] = isForwards ? cut : ~(cut - 1);
    nail = isForwards ? nailBefore[cut + 1] : nailBefore[cut - 1] ^ 1;
  }
  if (pieces < cuts - 1) return false;
  const string = stringOf[nails[0]];
  if (endOfRuns[string] + cuts > firstRun[string + 1]) rewrite(string);
  for (let at = 0; at < cuts; at++) placeAfter[at] = splitAfter(string, nails[nailBefore[at]]);
  reorder(pieces);
  return true;
}

function rankOf(v: i32): i32 {
  const run = runOf[v];
  return base[run] + sense[run] * indexOf[v];
}

/** Makes a vertex the last of its run, and gives the place in the list after that run. */
function splitAfter(string: i32, v: i32): i32 {
  const run = runOf[v];
  const part = endOfRuns[string];
  let place = firstRun[string];
  for (let found = 0; found === 0; place += found === 0 ? 4 : ctz(found))
    found = i32x4.bitmask(i32x4.eq(v128.load(changetype<usize>(list) + 4 * place), i32x4.splat(run)));
  const cut = indexOf[v] + i32(sense[run] > 0);
  if (cut === low[run] || cut === high[run]) return place + 1;
  endOfRuns[string] = part + 1;
  const isLower = cut - low[run] < high[run] - cut;
  low[part] = isLower ? low[run] : cut;
  high[part] = isLower ? cut : high[run];
  if (isLower) low[run] = cut;
  else high[run] = cut;
  sense[part] = sense[run];
  base[part] = base[run];
  for (let i = low[part], end = high[part]; i < end; i++) runOf[vertices[i]] = part;
  copyInts(list, place + 1, list, place, part - place);
  list[isLower === sense[run] > 0 ? place : place + 1] = part;
  return place + 1;
}

function copyInts(target: Ints, at: i32, source: Ints, from: i32, count: i32): void {
  memory.copy(changetype<usize>(target) + 4 * at, changetype<usize>(source) + 4 * from, 4 * count);
}

/** Puts the pieces between the first cut and the last in the order of the route. */
function reorder(pieces: i32): void {
  let rank = rankBefore[0] + 1;
  let place = placeAfter[0];
  for (let i = 0; i < pieces; i++) {
    const step = route[i] < 0 ? -1 : 1;
    const piece = route[i] < 0 ? ~route[i] : route[i];
    const end = step > 0 ? placeAfter[piece + 1] : placeAfter[piece] - 1;
    for (let at = step > 0 ? placeAfter[piece] : placeAfter[piece + 1] - 1; at !== end; at += step) {
      const run = list[at];
      const turned = sense[run] * step;
      const from = low[run];
      const to = high[run];
      sense[run] = turned;
      base[run] = select(rank - from, rank + to - 1, turned > 0);
      rank += to - from;
      spareList[place++] = run;
    }
  }
  copyInts(list, placeAfter[0], spareList, placeAfter[0], place - placeAfter[0]);
}

function rewrite(string: i32): void {
  const written = spareVertices;
  const read = vertices;
  for (let run = firstRun[string]; run < endOfRuns[string]; run++) {
    const step = sense[run];
    for (let i = low[run], end = high[run], at = base[run] + step * i; i < end; i++, at += step) written[at] = read[i];
  }
  const first = firstVertex[string];
  copyInts(read, first, written, first, firstVertex[string + 1] - first);
  chop(string);
}

/** Rebuilds a string's list with runs of equal length, so that splitting one is quick. */
export function chop(string: i32): void {
  const last = firstVertex[string + 1];
  const length = i32(ceil(3 * sqrt(f64(last - firstVertex[string]))));
  const indices = indexOf;
  const runs = runOf;
  const read = vertices;
  let run = firstRun[string];
  for (let from = firstVertex[string]; from < last; from += length, run++) {
    const end = min(last, from + length);
    list[run] = run;
    low[run] = from;
    high[run] = end;
    sense[run] = 1;
    base[run] = 0;
    for (let i = from; i < end; i++) {
      const v = read[i];
      indices[v] = i;
      runs[v] = run;
    }
  }
  endOfRuns[string] = run;
}
