// The part of the library that needs nothing from Node, so that it runs in a browser too.

import * as countModule from './analyse/exact/count.js';
import * as enumerateModule from './analyse/exact/enumerate.js';
import * as estimateModule from './analyse/exact/estimate.js';
import * as fixModule from './analyse/inspect/fix.js';
import * as inspectModule from './analyse/inspect/inspect.js';
import * as studyModule from './analyse/study/study.js';
import * as verifyModule from './analyse/verify/verify.js';
import * as planModule from './kit/plan.js';
import * as artworkModule from './make/artwork.js';
import { MAKE, MOVES, RUN, SOLVE, strict, strictAsync } from './make/strict.js';
import * as solveModule from './make/tour.js';
import * as pictureModule from './mask/picture.js';
import * as boardModule from './model/board.js';
import { ENUMERATING, STUDYING, VERIFYING } from './model/options/analysis.js';
import { READING } from './model/options/board.js';
import { KIT } from './model/options/kit.js';
import { LOOK } from './model/options/look.js';
import { PATTERN } from './model/options/search.js';
import * as composeModule from './render/compose.js';
import * as reshapeModule from './solve/pattern/reshape.js';

export type { EnumerateOptions } from './analyse/exact/enumerate.js';
export type { Estimate } from './analyse/exact/estimate.js';
export type { Fix } from './analyse/inspect/fix.js';
export type { Inspection } from './analyse/inspect/inspect.js';
export type { DeadEnds, RuleStudy, StudyOptions } from './analyse/study/study.js';
export { type Traits, traitsOf } from './analyse/verify/traits.js';
export type { Verification, VerifyOptions } from './analyse/verify/verify.js';
export { toSvg } from './formats/svg.js';
export type { KitOptions, KitPlan } from './kit/plan.js';
export type { PortraitOptions } from './make/artwork.js';
export type { Host } from './make/host.js';
export type { MakeOptions, Source } from './make/request.js';
export { type MaskOptions, type ReadMask, rectangle } from './mask/mask.js';

export { maskFromText } from './mask/text/grid.js';
export type { Artwork } from './model/artwork.js';
export type { Board, Mask, Point } from './model/board.js';
export { type Measures, measure } from './model/geometry/measure.js';
export { outlineOf } from './model/geometry/outline.js';
export type { Look, StyleOptions } from './model/look/look.js';
export type { Costs, Pattern, PatternContext, PatternName } from './model/pattern.js';
export type { Photograph, Pixels } from './model/pixels.js';
export type { PatternOptions, SolveOptions, TourRequest } from './model/request.js';
export { parseTour } from './model/saved/read.js';
export { stringifyTour } from './model/saved/write.js';
export { layersOf, pathsOf, type Thread, type Tour, type TourString } from './model/tour.js';
export { heatMap } from './render/charts/heat-map.js';
export { contactSheet } from './render/charts/sheet.js';

export { type Cut, cutOf } from './render/machines/cut.js';
export { type Plot, plotOf } from './render/machines/plot.js';
export type { Scene, Shape } from './render/scene.js';
export { following } from './solve/pattern/patterns.js';

export { InputError, NoTourError } from './support/errors.js';
export { type Code, type Message, type Voice, worded } from './support/messages.js';
export { type Progress, type RunOptions, run, type Steps } from './support/steps.js';

export const makeArtwork = strictAsync(artworkModule.makeArtwork, 1, MAKE, RUN);
export const solvePortrait = strictAsync(artworkModule.solvePortrait, 1, MAKE, RUN, ['shape']);
export const solve = strictAsync(solveModule.solve, 1, SOLVE, RUN);
export const solveSteps = strict(solveModule.solveSteps, 1, SOLVE);
export const reshape = strictAsync(reshapeModule.reshape, 1, PATTERN, RUN, ['seed', 'palette']);
export const maskFromPixels = strict(pictureModule.maskFromPixels, 1, READING);
export const makeBoard = strict(boardModule.makeBoard, 1, MOVES);
export const sceneOf = strict(composeModule.sceneOf, 1, LOOK);
export const planKit = strict(planModule.planKit, 1, KIT);
export const inspect = strictAsync(inspectModule.inspect, 1, MOVES, RUN);
export const fix = strictAsync(fixModule.fix, 1, MOVES, RUN, ['closed']);
export const enumerateTours = strict(enumerateModule.enumerateTours, 1, MOVES, ENUMERATING, ['opening']);
export const countTours = strictAsync(countModule.countTours, 1, MOVES, RUN, ['closed', 'memory']);
export const estimateTours = strictAsync(estimateModule.estimateTours, 1, MOVES, RUN, ['closed', 'seed', 'samples']);
export const verify = strict(verifyModule.verify, 1, MOVES, VERIFYING, ['board', 'name']);
export const verifyAll = strict(verifyModule.verifyAll, 1, MOVES, VERIFYING, ['board', 'name']);
export const studyRule = strictAsync(studyModule.studyRule, 1, MOVES, RUN, STUDYING);
export const findDeadEnds = strictAsync(studyModule.findDeadEnds, 1, MOVES, RUN, STUDYING);
