// The part of the library that needs nothing from Node, so that it runs in a browser too.
export { type Board, type Mask, makeBoard, type Point } from './board/board.js';
export { InputError, NoTourError } from './board/errors.js';
export { type Measures, measure } from './board/geometry.js';
export { parseTour, stringifyTour } from './board/saved.js';
export type { Solution } from './board/solution.js';
export { type Progress, type RunOptions, run, type Steps } from './board/steps.js';
export { pathsOf, type Tour, type TourString } from './board/tour.js';
export { type MaskOptions, maskFromPixels, type ReadMask, rectangle } from './mask/mask.js';
export { maskFromText } from './mask/text.js';
export type { Pixels } from './mask/threshold.js';
export { sceneOf } from './render/compose.js';
export type { Scene, Shape } from './render/scene.js';
export type { StyleOptions } from './render/style.js';
export { toSvg } from './render/svg.js';
export { type SolveOptions, solve, solveSteps } from './solve.js';
