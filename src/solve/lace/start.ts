import { Links } from '../../graph/links.js';
import { parseCell } from '../../model/cells.js';
import type { Motion } from '../../model/geometry/symmetry.js';
import type { TourRequest } from '../../model/request.js';
import { clamp } from '../../support/arithmetic.js';
import type { Random } from '../../support/random.js';
import type { Steps } from '../../support/steps.js';
import type { MoveTable, PatternCells } from '../pattern/move-table.js';
import type { Lace } from './lace.js';
import { laid, type Target } from './lay.js';

/** Where annealing begins, and how it goes on at effort 1. */
export interface Start {
  readonly links: Links;
  /** The vertices at which flips are tried. */
  readonly sites: Int32Array;
  readonly steps: number;
  readonly heat: number;
}

/** Cells less deep than this are annealed even where they have the ornament's moves. */
const BAND = 3.5;
/** The finish of a long outline is too fine to see, so beyond a total its sites get fewer steps. */
const STEPS = { perSite: 400, perThinSite: 1200, total: 1_200_000, leastPerSite: 40 };
const HEAT = 0.5;
/** A shorter string has no inside, and annealing alone does as well. */
const LEAST_LAID = 30;

/** Lays the ornament on each string. A string on which that fails is left as it is, for annealing to rearrange. */
export function* startOfLace(
  { room: { depth, isThin }, placed }: Lace,
  { board, cell }: PatternCells,
  table: MoveTable,
  found: Links,
  { random, motion, request }: { random: Random; motion?: Motion; request?: TourRequest },
): Steps<Start> {
  const pins = [request?.start, request?.end].map((name) => (name === undefined ? -1 : parseCell(board, name)));
  const target: Target = {
    table,
    depthOf: (v) => (isThin[cell[v]] ? 1 : depth[cell[v]]),
    wantedAt: (v) => placed(cell[v] % board.width, Math.floor(cell[v] / board.width)),
    isPinned: (v) => motion !== undefined || pins.includes(cell[v]),
  };
  const links = new Links(found.size);
  const indexOf = new Int32Array(found.size);
  for (const strand of found.strands()) {
    const made = strand.path.length >= LEAST_LAID ? yield* laid(strand, target, indexOf, random) : undefined;
    links.lay(made ?? strand);
  }
  const isSite = (v: number): boolean => {
    if (target.depthOf(v) < BAND) return true;
    const wanted = target.wantedAt(v);
    for (let k = 0; k < 8; k++) if ((wanted >> k) & 1 && !links.has(v, table.to[8 * v + k])) return true;
    return false;
  };
  const sites = new Int32Array(found.size).map((_, v) => v).filter(isSite);
  const wanted = sites.reduce((sum, v) => sum + (isThin[cell[v]] ? STEPS.perThinSite : STEPS.perSite), 0);
  const steps = clamp(STEPS.total, STEPS.leastPerSite * sites.length, wanted);
  return { links, sites, steps, heat: HEAT };
}
