import { type Graph, neighboursOf } from '../../graph/graph.js';
import type { Random } from '../../support/random.js';
import { type Form, pivotsOf, type SymmetricIsland } from '../symmetry/forms.js';
import { type Clearance, PieceSearch } from '../symmetry/pieces.js';

function movesTo(graph: Graph, goals: readonly number[]): Int32Array {
  const distance = new Int32Array(graph.size).fill(graph.size);
  const queue = [...goals];
  for (const v of goals) distance[v] = 0;
  for (const v of queue) {
    for (const w of neighboursOf(graph, v)) {
      if (distance[w] < graph.size) continue;
      distance[w] = distance[v] + 1;
      queue.push(w);
    }
  }
  return distance;
}

/** Heads for where a piece must end, by way of any start that it must hold. */
class Route extends PieceSearch {
  toStart?: Int32Array;
  toEnd?: Int32Array;

  constructor(
    figure: SymmetricIsland,
    form: Form,
    clearance: Clearance,
    private readonly random: Random,
  ) {
    super(figure, form, clearance);
  }

  protected rank(v: number): number {
    const { lowest, start } = this.figure;
    const distance = this.toStart && !this.taken[lowest[start]] ? this.toStart : this.toEnd;
    return (distance?.[v] ?? 0) + 1.5 * this.random.fraction();
  }

  protected isHopeless(): boolean {
    return false;
  }

  protected isWanted(): boolean {
    return this.cellsNow() > 0;
  }
}

/** Any short piece of a form, from a root that `choose` picks. The clearance is left as it was. */
export function seedPiece(
  figure: SymmetricIsland,
  form: Form,
  clearance: Clearance,
  random: Random,
  choose: (roots: Int32Array) => number,
): Int32Array | undefined {
  const { graph, image, start, end } = figure;
  const route = new Route(figure, form, clearance, random);
  const roots = route.roots();
  if (roots.length === 0) return undefined;
  const root = choose(roots);
  const withImages = (vertices: Iterable<number>): number[] =>
    [...vertices].flatMap((v) => (v < 0 ? [] : [v, image[v]]));
  const goals = {
    plain: withImages([end]),
    turned: [image[root]],
    reversed: withImages([start]),
    'reversed-loop': withImages(pivotsOf(figure).filter((v) => v !== figure.lowest[root])),
  }[form];
  route.toEnd = movesTo(graph, goals);
  if (form === 'reversed-loop' && start >= 0) route.toStart = movesTo(graph, withImages([start]));
  route.begin([root]);
  const piece = route.search(2 * graph.size + 100) === 'found' ? route.path.slice(0, route.length) : undefined;
  route.clear();
  return piece;
}
