// Prices the moves of a blank sheet, as `blankSheet` in src/solve/portrait/sheet.ts describes.

import { LIKENESS, PADDING, PAR, UNIT, WALL } from '../src/solve/portrait/constants';
import { Bytes, Doubles, Floats, given, Shorts } from './arrays';

const ACROSS_AN_EDGE = 0.45;
/** Edges that are fainter than this do not steer the line. */
const CALM = 0.00005;

export let width = 0;
export let height = 0;
/** These are by the id of a cell. */
export let on = given<Bytes>();
export let seen = given<Floats>();
export let cosine = given<Floats>();
export let sine = given<Floats>();
/** For each square of one row, what its move in one direction costs in style. */
export let costs = given<Doubles>();
/** These are by the place on the sheet. */
export let links = given<Bytes>();
export let allowed = given<Bytes>();
export let price = given<Shorts>();

function placeOf(x: i32, y: i32): i32 {
  return (y + PADDING) * (width + 2 * PADDING) + x + PADDING;
}

export function begin(): void {
  for (let place = placeOf(-PADDING, height + PADDING) - 1; place >= 0; place--) {
    links[place] = WALL;
    for (let direction = 0; direction < 4; direction++) price[4 * place + direction] = PAR;
  }
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) if (on[y * width + x]) links[placeOf(x, y)] = 0;
}

function isOpen(x: i32, y: i32, dx: i32, dy: i32): bool {
  return links[placeOf(x, y)] !== WALL && links[placeOf(x + dx, y + dy)] !== WALL;
}

/** Sets the costs by how far each move runs across the picture's edge at its middle. */
export function engraveRow(y: i32, dx: i32, dy: i32): void {
  const across = f64(dx) / Math.sqrt(5);
  const down = f64(dy) / Math.sqrt(5);
  for (let x = 0; x < width; x++) {
    if (!isOpen(x, y, dx, dy)) continue;
    const id = (y + (dy >> 1)) * width + x + (dx >> 1);
    const strength = Math.sqrt(cosine[id] * cosine[id] + sine[id] * sine[id]);
    costs[x] =
      (ACROSS_AN_EDGE * (cosine[id] * (across * across - down * down) + sine[id] * 2 * across * down)) /
      (strength + CALM);
  }
}

/**
 * The last four arguments are the id offsets from a move's start to the squares under it. An infinite cost forbids a
 * move.
 */
export function priceRow(y: i32, direction: i32, dx: i32, dy: i32, a: i32, b: i32, c: i32, d: i32): void {
  for (let x = 0, id = y * width; x < width; x++, id++) {
    if (!isOpen(x, y, dx, dy) || costs[x] === Infinity) continue;
    const under = seen[id + a] / 4 + seen[id + b] / 4 + seen[id + c] / 4 + seen[id + d] / 4;
    price[4 * placeOf(x, y) + direction] = PAR + i32(Math.round(f64(UNIT) * (costs[x] - f64(2 * LIKENESS) * under)));
    allowed[placeOf(x, y)] |= 1 << direction;
    allowed[placeOf(x + dx, y + dy)] |= 16 << direction;
  }
}
