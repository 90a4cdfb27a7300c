import { degreeOf, type Graph, neighboursOf, placeIn, subgraph } from '../../graph/graph.js';
import { startingAt } from '../../graph/links.js';
import { blocksOf, islandsOf } from '../../graph/structure.js';
import type { Board } from '../../model/board.js';
import type { Symmetry } from '../../model/options/search.js';
import type { Tour, TourString } from '../../model/tour.js';
import { badInput } from '../../support/errors.js';
import { type Figures, type Message, message } from '../../support/messages.js';
import { Random } from '../../support/random.js';
import type { Steps } from '../../support/steps.js';
import { type Finding, type Goal, SEARCH_EFFORT } from '../longest.js';
import { problemOn } from '../repair/island.js';
import { fold, unfold } from './fold.js';
import { searchFolded } from './search.js';
import { imageUnder } from './shape.js';

interface Job {
  readonly board: Board;
  readonly graph: Graph;
  readonly symmetry: Symmetry;
  readonly goal: Goal;
  readonly notices: Message[];
}

const SYMMETRY_STREAM = -3;

/** Makes the strings symmetric: an island takes its twin's string in mirror image, or is searched folded in half. */
export function* symmetricFindings(job: Job, findings: Finding[]): Steps<Finding[]> {
  const image = imageUnder(job.board, job.symmetry);
  const { cell } = job.graph;
  const random = new Random(job.goal.seed, SYMMETRY_STREAM);
  const islandAt = new Int32Array(job.board.on.length);
  findings.forEach(({ vertices }, index) => {
    for (const v of vertices) islandAt[cell[v]] = index;
  });
  const results: Finding[] = [];
  for (const [index, finding] of findings.entries()) {
    const twinIndex = islandAt[image(cell[finding.vertices[0]])];
    const twin = findings[twinIndex];
    if (twin === finding) results.push(finding.bound === 0 ? finding : yield* ownImage(job, finding, image, random));
    else if (finding.holdsStart || (index < twinIndex && !twin.holdsStart)) {
      results.push(finding, {
        ...twin,
        bound: finding.bound,
        string: { ...finding.string, cells: finding.string.cells.map(image) },
      });
    }
  }
  return results;
}

/**
 * The string on an island that is its own image. The symmetry either turns a loop halfway round itself, or reverses
 * the string about pivots: cells or moves that are their own image. An open string has one pivot; a loop, two or none.
 */
function* ownImage(
  { board, graph: whole, goal, notices }: Job,
  finding: Finding,
  image: (id: number) => number,
  random: Random,
): Steps<Finding> {
  const graph = subgraph(whole, finding.vertices);
  const { side } = islandsOf(graph);
  const mate = graph.cell.map((id) => placeIn(graph.cell, image(id)));
  const all = mate.map((_, v) => v);
  const fixed = all.filter((v) => mate[v] === v);
  // A string that lies wholly on the axis is its own image, cell for cell.
  if (fixed.length === graph.size) return finding;
  const pivots = all.filter((v) => mate[v] === v || (mate[v] > v && neighboursOf(graph, v).includes(mate[v])));
  const start = placeIn(graph.cell, goal.start);
  const closed = goal.closed || pivots.length === 0 || start >= 0;
  const note = (template: string, figures?: Figures): unknown =>
    notices.push(message('adjusted', template, figures, 'symmetry'));
  if (closed && !goal.closed) {
    note(
      start >= 0
        ? 'A symmetric string from a given [start] is made closed.'
        : 'A symmetric open string needs a middle cell or move that is its own image. There is none here, so the string is closed.',
    );
  }
  let bound = Math.min(finding.bound, graph.size - fixed.length + Math.min(fixed.length, 2));
  const runsAlongAxis = !goal.closed && fixed.some((v) => neighboursOf(graph, v).some((w) => mate[w] === w));
  if (runsAlongAxis) bound = Math.max(bound, Math.min(finding.bound, fixed.length));
  else if (fixed.length > 2) {
    note(
      'The axis runs through {cells cell}. A symmetric string can visit at most two of them, so they stay bare. Use an even number of cells across ([cells]).',
      { cells: fixed.length },
    );
  }
  if (closed && (pivots.length === 0 || (goal.closed && pivots.length === 1))) {
    const remainder = side[0] === side[mate[0]] ? 0 : 2;
    const most = Math.max(0, bound - ((bound - remainder + 4) % 4));
    if (bound === graph.size && most < bound) {
      note(
        `A loop with this symmetry has ${remainder ? '4k + 2' : '4k'} cells, so of {cells cell} {left} must stay unvisited. Add or remove a symmetric pair of cells for a complete tour.`,
        { cells: graph.size, left: bound - most },
      );
    }
    bound = most;
  }

  const pivot = closed
    ? -1
    : random.shuffle(pivots).reduce((best, v) => (degreeOf(graph, v) > degreeOf(graph, best) ? v : best));
  const anchor = closed ? Math.min(start, mate[start] ?? -1) : pivot;
  const half = fold(
    graph,
    mate,
    all.filter((v) => mate[v] > v || v === pivot),
  );
  const parts = closed ? blocksOf(half.graph).filter((block) => block.length >= 3) : islandsOf(half.graph).islands;
  for (const part of parts.map((vertices) => vertices.map((v) => half.vertices[v]))) {
    if (part.length < 2 || (anchor >= 0 && !part.includes(anchor))) continue;
    const folded = fold(graph, mate, part);
    const problem = problemOn(
      board,
      folded.graph,
      Uint8Array.from(part, (v) => side[v]),
      closed,
      anchor < 0 ? -1 : graph.cell[anchor],
    );
    const aim = {
      target: Math.min(part.length, Math.ceil(bound / 2)),
      effort: (SEARCH_EFFORT * goal.effort * graph.size) / board.cells / 2,
    };
    const path = unfold(folded, mate, yield* searchFolded(folded, problem, aim, random));
    if (path.length === 0) continue;
    const twin = path.map((v) => mate[v]);
    const order = Int32Array.from(
      closed ? [...path, ...twin] : [...twin.filter((v) => mate[v] !== v).reverse(), ...path],
    );
    return {
      ...finding,
      bound,
      string: { closed, cells: startingAt({ path: order, closed }, start).map((v) => graph.cell[v]) },
    };
  }
  return { ...finding, bound, string: { closed, cells: new Int32Array(0) } };
}

/** Drops a string whose twin the limit on strings left out. */
export function withoutUnpaired({ board, strings }: Tour, symmetry: Symmetry, notices: Message[]): TourString[] {
  const image = imageUnder(board, symmetry);
  const visited = new Uint8Array(board.on.length);
  for (const { cells } of strings) for (const id of cells) visited[id] = 1;
  const paired = strings.filter(({ cells }) => visited[image(cells[0])]);
  if (paired.length === 0)
    throw badInput('contradiction', 'The longest strings here come in symmetric pairs. Raise [strings] by one.');
  if (paired.length < strings.length)
    notices.push(message('left-out', 'One string was left out, as [strings] has no room for its image.'));
  return paired;
}

/** Whether the symmetry maps some island with a string onto another. */
export function hasTwins({ board, graph, symmetry }: Job, findings: readonly Finding[]): boolean {
  const image = imageUnder(board, symmetry);
  return findings.some(
    ({ vertices, bound }) => bound > 0 && placeIn(vertices, placeIn(graph.cell, image(graph.cell[vertices[0]]))) < 0,
  );
}
