import type { Board } from '../../model/board.js';
import type { Motion } from '../../model/geometry/symmetry.js';
import type { Costs } from '../../model/pattern.js';
import type { SearchRequest } from '../../model/request.js';
import { clamp } from '../../support/arithmetic.js';
import { isLace, laceFor } from '../lace/lace.js';
import type { Annealing } from './anneal.js';
import { costsFor, summed } from './costs.js';

/** The contour that stands in for lace gets the full effort on so many cells, and shares it among more. */
const CONTOUR_CELLS = 2500;
const LEAST_SHARE = 0.02;

/** How to anneal a shape. To its other costs, lace adds an ornament, or the contour where there is no room for one. */
export function annealingFor(
  shape: Board,
  options: SearchRequest,
  costs: Costs,
  motion?: Motion,
): Pick<Annealing, 'costs' | 'effort' | 'lace'> {
  const { effort } = options;
  const lace = isLace(options) ? laceFor(shape, options, motion) : undefined;
  if (lace || !isLace(options)) return { costs, effort, lace };
  return {
    costs: summed([costs, costsFor(shape, { pattern: 'contour' })]),
    effort: effort * clamp(CONTOUR_CELLS / shape.cells, LEAST_SHARE, 1),
  };
}
