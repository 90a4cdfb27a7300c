import type { Fix } from '../../analyse/inspect/fix.js';
import type { Artwork } from '../../model/artwork.js';
import { isCell, type Point } from '../../model/board.js';
import { parsePoint } from '../../model/cells.js';
import { spelled } from '../../model/leaper.js';
import { PATTERN_NAMES } from '../../model/pattern.js';
import { LIMITS } from '../../support/limits.js';
import { grouped } from '../../support/words.js';
import { Helper } from './helper.js';
import { attempt, type Search, state, update } from './state.js';

const solver = new Helper();
const inspector = new Helper();
let pool: Helper[] = [];
let cancelled = false;
let batch = 0;

function dropVariations(): void {
  batch++;
  for (const helper of pool) helper.drop();
}

export function inspectNow(): Promise<void> {
  return attempt(async () => {
    const inspection =
      state.shape?.mask.on.includes(1) && (await inspector.run('inspect', state.shape.mask, state.search));
    if (inspection) update({ inspection });
  });
}

export function solveNow(): Promise<void> {
  return attempt(async () => {
    const { shape } = state;
    if (!shape) return;
    const { start } = state.search;
    const search =
      start && !isCell(shape.mask, ...(start as Point)) ? { ...state.search, start: undefined } : state.search;
    cancelled = false;
    dropVariations();
    update({ search, standing: 'stale', error: undefined, wound: undefined, searching: undefined });
    if (state.tab === 'Shape') void inspectNow();
    const solution = await solver.run('solve', shape.mask, search, ({ progress, preview }) =>
      update(preview ? { solution: preview } : { progress }),
    );
    if (solution) update({ solution, standing: cancelled ? 'kept' : 'solved', progress: undefined });
  });
}

export function cancel(): void {
  cancelled = true;
  solver.stop();
  dropVariations();
  update({ progress: undefined });
}

export function setSearch(changes: Partial<Search>): void {
  const keepsVariations = Object.keys(changes).every((key) => key === 'seed' || key === 'pattern');
  update({
    search: { ...state.search, ...changes },
    ...(!keepsVariations && { variations: [], inspection: undefined }),
  });
  void solveNow();
}

/** Shows a finished tour in place of whatever was being solved. */
export function adopt(solution: Artwork, search: Search, standing: 'solved' | 'kept'): void {
  solver.drop();
  update({ solution, search, standing, progress: undefined, error: undefined, wound: undefined, searching: undefined });
}

/** The settings that a saved tour shows. */
export function searchOf({ board, strings, seed, pattern, symmetry, request }: Artwork): Search {
  if (board.cells > LIMITS.studioCells) {
    throw new Error(
      `The studio takes boards of up to ${grouped(LIMITS.studioCells)} cells. Draw this one with "tour-art render".`,
    );
  }
  const piece = spelled(board.piece);
  const known = PATTERN_NAMES.find((name) => name === pattern && name !== 'picture');
  const start = request?.start === undefined ? undefined : parsePoint(board.height, request.start);
  const closed = request ? (request.closed ?? false) : strings[0].closed;
  return {
    closed,
    uncrossed: request?.uncrossed,
    piece,
    inside: board.inside,
    seed: seed ?? 1,
    pattern: known,
    symmetry,
    start,
  };
}

export function vary(searches: readonly Search[]): Promise<void> {
  return attempt(async () => {
    const mask = state.shape?.mask;
    if (!mask) return;
    dropVariations();
    if (pool.length === 0)
      pool = Array.from({ length: Math.min(6, navigator.hardwareConcurrency) }, () => new Helper());
    const own = batch;
    const done: { search: Search; solution: Artwork }[] = [];
    const queue = searches.entries();
    update({ variations: [], progress: { stage: 'Varying', done: 0 } });
    await Promise.all(
      pool.map(async (helper) => {
        for (const [index, search] of queue) {
          const solution = await helper.run('solve', mask, search);
          if (!solution || own !== batch) return;
          done[index] = { search, solution };
          const variations = done.filter(Boolean);
          update({
            variations,
            progress:
              variations.length < searches.length
                ? { stage: 'Varying', done: variations.length / searches.length }
                : undefined,
          });
        }
      }),
    );
  });
}

export async function findFix(): Promise<Fix | undefined> {
  if (!state.shape) return undefined;
  const fixed = await solver.run('fix', state.shape.mask, state.search, ({ progress }) => update({ progress }));
  if (fixed) update({ progress: undefined });
  return fixed;
}
