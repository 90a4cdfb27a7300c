// The part of the library that needs nothing from Node, so that it runs in a browser too.

export { countTours } from './analyse/exact/count.js';
export { type EnumerateOptions, enumerateTours } from './analyse/exact/enumerate.js';
export { type Estimate, estimateTours } from './analyse/exact/estimate.js';
export { type Fix, fix } from './analyse/inspect/fix.js';
export { type Inspection, inspect } from './analyse/inspect/inspect.js';
export { type Verification, type VerifyOptions, verify } from './analyse/verify/verify.js';
export { type KitOptions, type KitPlan, planKit } from './kit/plan.js';
export { type MaskOptions, maskFromPixels, type ReadMask, rectangle } from './mask/mask.js';
export { maskFromText } from './mask/text.js';
export { type Board, type Mask, makeBoard, type Point } from './model/board.js';
export { type Measures, measure } from './model/geometry.js';
export type { Pixels } from './model/pixels.js';
export { parseTour, stringifyTour } from './model/saved.js';
export type { Solution } from './model/solution.js';
export { pathsOf, type Tour, type TourString } from './model/tour.js';
export { sceneOf } from './render/compose.js';
export type { Scene, Shape } from './render/scene.js';
export type { StyleOptions } from './render/style.js';
export { toSvg } from './render/svg.js';
export {
  type Costs,
  following,
  type Pattern,
  type PatternContext,
  type PatternName,
} from './solve/pattern/patterns.js';
export { type PatternOptions, reshape } from './solve/pattern/reshape.js';
export { type SolveOptions, solve, solveSteps } from './solve/solve.js';
export { InputError, NoTourError } from './support/errors.js';
export { type Progress, type RunOptions, run, type Steps } from './support/steps.js';
