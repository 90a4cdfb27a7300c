import type { Look } from '../look/look.js';

/**
 * An artwork records the defaults that were chosen for it: those of its search in `request`, and those of its look in
 * `medium`. What it leaves unsaid means the same in every format version so far: no pattern, the defaults in the tables
 * of options, and this look. So these never change. Today's choices are in make/defaults.ts.
 */
export const UNRECORDED_LOOK = { style: 'string' } as const satisfies Look;
