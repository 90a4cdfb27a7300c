// Numbers that the kernels in kernels/ share with the code here. They can import nothing but numbers.

/** Energies are whole numbers, so that their sums do not depend on their order. */
export const UNIT = 96;
/** The bias that is added to a price, so that it can be stored unsigned. */
export const PAR = 1 << 15;
/** The `links` value of a square that is no cell: not free, and with no move. */
export const WALL = 255;

/** The weight of likeness, against which good and bad style differ by about 1. */
export const LIKENESS = 85;
/** Empty squares on every side of a sheet, so that no change near the edge needs a check. */
export const PADDING = 12;

/** Moves that start further apart than this, along either axis, are not coupled. */
export const REACH = 6;
export const COUPLED_SIDE = 2 * REACH + 1;

/** No pass writes a price further than half of this from its tile. */
export const TILE = 28;
/** How far beyond its tile a pass may read. No other worker writes links that near. */
export const SIGHT = 16;
/** The kernel works on a copy of a tile with so many squares on every side. */
export const FRAME = SIGHT + 2;
export const FRAMED_SIDE = TILE + 2 * FRAME;

/** The longest run of moves that is replaced. */
export const LONGEST_RUN = 4;
/** A run's key is 1, followed by its directions in octal, so all keys are below this. */
export const KEYS = 2 << (3 * LONGEST_RUN);

/** A detour's fields in `Detours.detours`. Its free cells and its moves' slots follow, as offsets from the run's start. */
export const ENERGY = 0;
export const MOVE_COUNT = 1;
/** Three bits for each move, the first lowest. */
export const DIRECTIONS = 2;
/** -1 if it needs any free cell. The three cells that it needs follow, with repeats where it needs fewer. */
export const NEEDS_ROOM = 3;
export const FREE_CELLS = 4;
export const SLOTS = 7;
export const DETOUR_SIZE = 11;
