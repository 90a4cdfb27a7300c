import { graphOf, placeIn } from '../../graph/graph.js';
import { countSides } from '../../graph/structure.js';
import { type BoardOptions, type Mask, makeBoard } from '../../model/board.js';
import { COUNTING } from '../../model/options/analysis.js';
import { checkedWithDefaults, type Given } from '../../model/options/option.js';
import { badInput } from '../../support/errors.js';
import { type RunOptions, run, type Steps } from '../../support/steps.js';
import { Expander, MOST_SLOTS, seed, wordsFor } from './frontier.js';
import { possibleStarts } from './obstacles.js';
import { reflectionsOf } from './reflections.js';
import { bestSweep } from './sweep.js';
import { StateTable } from './table.js';

export type CountOptions = BoardOptions & Pick<Given<typeof COUNTING>, 'closed' | 'memory'>;

const ROWS_PER_STATE = 3;
const ROWS_PER_STEP = 200_000;

function reserve(megabytes: number): Float64Array {
  try {
    return new Float64Array(Math.floor((1e6 * megabytes) / 8));
  } catch {
    throw badInput('over-limit', 'This machine cannot set aside {megabytes} MB. Lower [memory].', { megabytes });
  }
}

/**
 * Dynamic programming over a frontier. Cells are settled one by one. All that the rest of the board needs to know
 * of the moves chosen so far is, for each cell that they touch and that is not yet settled, whether it is full, and
 * if it is the end of a fragment, where the other end is. Choices that agree in this are counted together.
 */
function* countSteps(mask: Mask, options: CountOptions = {}): Steps<bigint | undefined> {
  const { closed, memory } = checkedWithDefaults(COUNTING, options);
  const board = makeBoard(mask, options);
  const graph = graphOf(board);
  const { side, allows } = possibleStarts(graph, closed);
  if (!allows(0) && !(side.includes(1) && allows(side.indexOf(1)))) return 0n;
  if (graph.size === 1) return 1n;
  // A mirror that swaps the colours would also change the tally of an open tour's ends.
  const mirrors = reflectionsOf(board)
    .slice(1)
    .map((reflect) => graph.cell.map((id) => placeIn(graph.cell, reflect(id))))
    .filter((image) => image.every((w, v) => image[w] === v) && (closed || side[image[0]] === side[0]));
  const sweep = bestSweep(graph, board.width, MOST_SLOTS, mirrors);
  if (!sweep)
    throw badInput(
      'over-limit',
      'This board is too wide to count exactly. Use <estimate> for an estimate with its error.',
    );

  const [light, dark] = countSides(side);
  const ends = closed ? [0, 0] : [1 + light - dark, 1 + dark - light];
  const words = wordsFor(sweep.slots);
  // The two tables in use lie at opposite ends of one block, of which the system provides only what is touched.
  const block = reserve(memory);
  let table = seed(new StateTable(block.subarray(block.length - 8), words, 1, 0));
  let total = 0n;
  for (const [index, stage] of sweep.stages.entries()) {
    const room = block.length - table.doubles.length;
    const wanted = (1024 + ROWS_PER_STATE * table.size) * (table.keyDoubles + table.limbsNext);
    for (let length = Math.min(room, wanted); ; length = Math.min(room, 3 * length)) {
      const part = index % 2 === 0 ? block.subarray(0, length) : block.subarray(block.length - length);
      const next = new StateTable(part, words, table.limbsNext, index + 1);
      const expander = new Expander(stage, { side: side[stage.vertex], ends }, table, next);
      let fits = true;
      for (let row = 0; row < table.capacity && fits; row += ROWS_PER_STEP) {
        fits = expander.expand(row, Math.min(table.capacity, row + ROWS_PER_STEP));
        if (yield { stage: 'Counting', done: (index + row / table.capacity) / graph.size }) return undefined;
      }
      if (fits) {
        total += expander.completed;
        table = next;
        break;
      }
      if (length < room) continue;
      throw badInput(
        'over-limit',
        'An exact count needs more than {memory} MB (stopped at cell {cell} of {cells}). Use <estimate>, or raise [memory].',
        { memory, cell: index + 1, cells: graph.size },
      );
    }
  }
  return closed ? total : 2n * total;
}

/**
 * The exact number of complete tours: closed ones without regard to start or direction, open ones as directed
 * paths. A count that is stopped has no result.
 */
export function countTours(mask: Mask, options: CountOptions & RunOptions = {}): Promise<bigint | undefined> {
  return run(countSteps(mask, options), options);
}
