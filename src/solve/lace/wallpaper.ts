// The wallpaper groups that ornaments have, and the orbits of cells and moves under them. Every group here has a
// vertical mirror, which can lie on a shape's axis. Groups without mirrors look restless, and are left out.

import type { Move } from '../../model/leaper.js';
import { modulo } from '../../model/wrap.js';

export type GroupName = 'p4m' | 'p4g' | 'cmm' | 'pmm' | 'pmg';

/** A wallpaper group with the rectangle by which it repeats. The origin is the top left corner of cell 0. */
export interface Wallpaper {
  readonly group: GroupName;
  readonly width: number;
  readonly height: number;
  /** It also repeats by half the rectangle's diagonal. */
  readonly isCentred?: boolean;
  /** The vertical mirror runs through the cells of column 0, and not along their left side. */
  readonly isOnCells?: boolean;
}

type Isometry = (x: number, y: number) => Move;

function generatorsOf({ group, width, height, isCentred, isOnCells }: Wallpaper): Isometry[] {
  const [across, down] = [width / 2, height / 2];
  const upright: Isometry = (x, y) => [(isOnCells ? 0 : -1) - x, y];
  const level: Isometry = (x, y) => [x, -1 - y];
  const centring: Isometry = (x, y) => [x + across, y + down];
  const others: Record<GroupName, Isometry[]> = {
    p4m: [level, (x, y) => [y, x]],
    p4g: [level, (x, y) => [across - 1 - y, x]],
    cmm: [level, centring],
    pmm: [level],
    pmg: [(x, y) => [x + across, -1 - y]],
  };
  return [upright, ...others[group], ...(isCentred ? [centring] : [])];
}

/** The orbits of the moves in one rectangle. Slot `8 * cell + k` is move k from a cell. */
export interface Orbits {
  /** The orbit of each slot. A move's two slots share one. */
  readonly orbitOf: Int16Array;
  /** For each orbit of cells, the orbits of the moves from one of its cells. An orbit may be listed twice. */
  readonly movesAt: readonly number[][];
  /** For each orbit of moves, the orbits of cells whose lists hold it, once for each time. */
  readonly endsOf: readonly number[][];
}

export function orbitsOf(wallpaper: Wallpaper, moves: readonly Move[]): Orbits {
  const { width, height } = wallpaper;
  const generators = generatorsOf(wallpaper);
  const cellAt = (point: Move): number => modulo(point[1], height) * width + modulo(point[0], width);
  const turned = generators.map((map) => {
    const origin = map(0, 0);
    const images = moves.map((move) => map(move[0], move[1]));
    return images.map((image) =>
      moves.findIndex((move) => origin[0] + move[0] === image[0] && origin[1] + move[1] === image[1]),
    );
  });
  const images = generators.map((map) =>
    new Int16Array(width * height).map((_, cell) => cellAt(map(cell % width, Math.floor(cell / width)))),
  );
  const orbitOf = new Int16Array(8 * width * height).fill(-1);
  const isListed = new Uint8Array(width * height);
  const movesAt: number[][] = [];
  const endsOf: number[][] = [];
  const label = (slot: number, orbit: number): void => {
    if (orbitOf[slot] >= 0) return;
    orbitOf[slot] = orbit;
    const cell = slot >> 3;
    const k = slot & 7;
    const far = cellAt([(cell % width) + moves[k][0], Math.floor(cell / width) + moves[k][1]]);
    label(8 * far + ((k + moves.length / 2) % moves.length), orbit);
    for (let map = 0; map < images.length; map++) label(8 * images[map][cell] + turned[map][k], orbit);
  };
  const list = (cell: number): void => {
    if (isListed[cell]) return;
    isListed[cell] = 1;
    for (const image of images) list(image[cell]);
  };
  for (let cell = 0; cell < isListed.length; cell++) {
    if (isListed[cell]) continue;
    list(cell);
    const own = moves.map((_, k) => {
      if (orbitOf[8 * cell + k] < 0) label(8 * cell + k, endsOf.push([]) - 1);
      endsOf[orbitOf[8 * cell + k]].push(movesAt.length);
      return orbitOf[8 * cell + k];
    });
    movesAt.push(own);
  }
  return { orbitOf, movesAt, endsOf };
}
