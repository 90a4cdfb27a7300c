import { type Graph, placeIn, subgraph } from '../../graph/graph.js';
import type { Board } from '../../model/board.js';
import { cellName } from '../../model/cells.js';
import { imageUnder, type Motion, orbitOf, orderOf } from '../../model/geometry/symmetry.js';
import { type Tour, type TourString, visitedBy } from '../../model/tour.js';
import { badInput } from '../../support/errors.js';
import { groupAtEach } from '../../support/groups.js';
import { type Figures, type Message, message } from '../../support/messages.js';
import { Random } from '../../support/random.js';
import { checkpoint, type Steps } from '../../support/steps.js';
import { type Goal, type IslandResult, SEARCH_EFFORT } from '../longest.js';
import { formsOf, isFixed, pivotsOf, remainderOf, type SymmetricIsland, symmetricIslandOf } from './forms.js';
import { ownString } from './own.js';

export interface SymmetricSearch {
  readonly board: Board;
  readonly graph: Graph;
  readonly motion?: Motion;
  readonly goal: Goal;
  readonly notices: Message[];
}

const SYMMETRY_STREAM = -1;

/** Islands that are each other's images, by their indices. Each family begins with the one that holds the start, if any. */
export function familiesOf(
  { board, graph, motion, goal }: SymmetricSearch,
  islands: readonly Int32Array[],
): number[][] {
  const image = imageUnder(board, motion);
  const islandAt = groupAtEach(board.on.length, islands, graph.cell);
  const starting = goal.start < 0 ? -1 : islandAt[goal.start];
  return islands.flatMap((_, index) => {
    const family = orbitOf(index, (other) => islandAt[image(graph.cell[islands[other][0]])]);
    return index === (family.includes(starting) ? starting : Math.min(...family)) ? [family] : [];
  });
}

/** An island whose family has so many members, with the symmetry that is left to it: a quarter turn twice is a half-turn. */
export function* symmetricIslandIn(
  { board, graph, motion, goal }: SymmetricSearch,
  vertices: Int32Array,
  members: number,
): Steps<SymmetricIsland> {
  const image = imageUnder(board, motion);
  const figure = yield* symmetricIslandOf(
    subgraph(graph, vertices),
    members === 1 ? image : (id) => image(image(id)),
    orderOf(motion) / members,
    goal,
  );
  const { start, end, order } = figure;
  if (order === 1 || end < 0 || formsOf(figure).length > 0) return figure;
  if (!goal.closed && isFixed(figure, start) && isFixed(figure, end)) return figure;
  if (goal.closed)
    throw badInput('unsuitable', 'With [symmetry], a [closed] string takes a [start] or an [end], and not both.');
  if (pivotsOf(figure).length === 0 || isFixed(figure, start))
    throw badInput(
      'contradiction',
      'No open string from this [start] has this [symmetry], so none has an [end]. Leave that out.',
      {},
      'end',
    );
  const twin = cellName(board, figure.graph.cell[figure.image[start]]);
  throw badInput(
    'contradiction',
    'A symmetric string ends on the image of its [start], which is {twin}. Give that as [end], or leave it out.',
    { twin },
    'end',
  );
}

/** A string and its images, so many in all. */
export function withImageStrings({ board, motion }: SymmetricSearch, string: TourString, count: number): TourString[] {
  const image = imageUnder(board, motion);
  const strings = [string];
  while (strings.length < count) strings.push({ ...string, cells: strings[strings.length - 1].cells.map(image) });
  return strings;
}

/** A family's findings: the first one's string, and its images. */
export function withImages(job: SymmetricSearch, members: readonly IslandResult[]): IslandResult[] {
  const [{ string, bound }] = members;
  const strings = withImageStrings(job, string, members.length);
  return members.map((member, index) => ({ ...member, bound, string: strings[index] }));
}

/** Why an open request got a loop. */
export function whyClosed(figure: SymmetricIsland, string: TourString): Message[] {
  if (figure.closed || !string.closed || string.cells.length === 0) return [];
  const template =
    figure.order === 4
      ? 'An open string cannot be its own image under a quarter turn, so the string is closed.'
      : pivotsOf(figure).length === 0
        ? 'A symmetric open string needs a middle cell or move that is its own image. There is none here, so the string is closed.'
        : 'The string is closed, as no longer open one with this symmetry was found.';
  return [message('adjusted', template, {}, 'symmetry')];
}

/** What the symmetry costs an island. */
function lossesOn(figure: SymmetricIsland, { string, bound }: IslandResult, most: number): Message[] {
  const { graph, fixed, order } = figure;
  const note = (template: string, figures: Figures): Message[] => [message('adjusted', template, figures, 'symmetry')];
  if (fixed.length > 2 && string.cells.some((id) => !isFixed(figure, placeIn(graph.cell, id))))
    return note(
      'The axis runs through {cells cell}. A symmetric string can visit at most two of them, so the rest stay bare. Use an even number of cells across ([cells]).',
      { cells: fixed.length },
    );
  const left = (graph.size + remainderOf(figure)) % (2 * order);
  if (String(formsOf(figure)) !== 'turned' || fixed.length > 0 || most < graph.size || left === 0 || bound === 0)
    return [];
  return note(
    `A loop with this symmetry has ${2 * order}k${remainderOf(figure) ? ` + ${order}` : ''} cells, so of {cells cell} {left} must stay unvisited. Add or remove ${order === 4 ? 'four symmetric cells' : 'a symmetric pair of cells'} for a complete tour.`,
    { cells: graph.size, left },
  );
}

/** Makes the strings symmetric: an island takes the image of another's string, or is searched as its own image. */
export function* symmetricResults(job: SymmetricSearch, plain: readonly IslandResult[]): Steps<IslandResult[]> {
  const { board, goal, notices } = job;
  const random = new Random(goal.seed, SYMMETRY_STREAM);
  const results: IslandResult[] = [];
  yield* checkpoint(board.cells);
  for (const family of familiesOf(
    job,
    plain.map(({ vertices }) => vertices),
  )) {
    const members = family.map((index) => plain[index]);
    const { vertices, bound: most } = members[0];
    const figure =
      most > 0 && family.length < orderOf(job.motion) && (yield* symmetricIslandIn(job, vertices, family.length));
    // A string on an island that lies wholly on the axis is symmetric as it is.
    if (figure && figure.fixed.length < vertices.length) {
      const effort = (SEARCH_EFFORT * goal.effort * vertices.length) / board.cells / 2;
      members[0] = { ...members[0], ...(yield* ownString({ board, figure, most, effort, random })) };
      notices.push(...whyClosed(figure, members[0].string), ...lossesOn(figure, members[0], most));
    }
    results.push(...withImages(job, members));
  }
  return results;
}

/** Drops the strings whose images the limit on strings left out. */
export function withoutUnpaired({ board, strings }: Tour, motion: Motion, notices: Message[]): TourString[] {
  const image = imageUnder(board, motion);
  const visited = visitedBy({ board, strings }).on;
  const paired = strings.filter(({ cells }) => orbitOf(cells[0], image).every((id) => visited[id]));
  if (paired.length === 0)
    throw badInput(
      'contradiction',
      `The longest strings here come in symmetric ${orderOf(motion) === 2 ? 'pairs. Raise [strings] by one' : 'sets. Raise [strings]'}.`,
    );
  if (paired.length < strings.length)
    notices.push(
      message('left-out', 'Left out: {count string}, as [strings] has no room for every image.', {
        count: strings.length - paired.length,
      }),
    );
  return paired;
}
