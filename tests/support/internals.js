// The inner parts that are tested directly, so that moving one changes one line.

export { FORMATS } from '../../src/formats/table.ts';
export { blocksInSteps } from '../../src/graph/blocks.ts';
export { graphOf } from '../../src/graph/graph.ts';
export { Links } from '../../src/graph/links.ts';
export { islandsOf } from '../../src/graph/structure.ts';
export { convolved } from '../../src/mask/subject/convolve.ts';
export { makeBoard } from '../../src/model/board.ts';
export { eachCrossing } from '../../src/model/geometry/measure.ts';
export { SAMPLE_SHAPES } from '../../src/model/samples.ts';
export { saturate } from '../../src/solve/repair/flow.ts';
export { problemOn } from '../../src/solve/repair/island.ts';
export { LinearProgram } from '../../src/solve/repair/linear.ts';
export { Relaxation } from '../../src/solve/repair/relaxation.ts';
export { TrackedLinks } from '../../src/solve/repair/tracked-links.ts';
export { Workspace } from '../../src/solve/repair/workspace.ts';
export { breachOfRequest } from '../../src/solve/validate.ts';
export { Random } from '../../src/support/random.ts';
export { finished } from '../../src/support/steps.ts';
