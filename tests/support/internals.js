// The inner parts that are tested directly, so that moving one changes one line.
export { makeBoard } from '../../src/board/board.ts';
export { graphOf } from '../../src/board/graph.ts';
export { Links } from '../../src/board/links.ts';
export { Random } from '../../src/board/random.ts';
export { Strands } from '../../src/board/strands.ts';
export { piecesOf as islandsOf } from '../../src/board/structure.ts';
export { saturate } from '../../src/repair/flow.ts';
export { LinearProgram } from '../../src/repair/linear.ts';
export { problemOn } from '../../src/repair/piece.ts';
export { Relaxation } from '../../src/repair/relaxation.ts';
