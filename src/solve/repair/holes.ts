import { neighboursOf } from '../../graph/graph.js';
import type { Steps } from '../../support/steps.js';
import type { Search } from './search.js';

const PASSES = 60;

/**
 * Moves unvisited cells from the middle of the shape to its outline, where they do not show as holes.
 * The hole is forced into the string, and an outline cell of its colour is dropped in exchange.
 */
export function* fillHoles(search: Search, workLimit: number, accepts?: () => boolean): Steps<void> {
  const { links, random, problem } = search;
  const { graph, outline } = problem;
  const outlineNear = outlineFinder(search);
  let pause = search.work;
  for (let pass = 0; pass < PASSES; pass++) {
    const holes: number[] = [];
    for (let v = 0; v < graph.size; v++) if (links.degree[v] === 0 && !outline[v]) holes.push(v);
    if (holes.length === 0) return;
    for (const hole of holes) {
      if (search.work > workLimit) return;
      if (links.degree[hole] > 0) continue;
      const spare = outlineNear(hole, 4 + pass * pass);
      const undo = search.checkpoint();
      const kept = search.reshape(
        (settler) => {
          if (spare >= 0) settler.drop(spare);
          const entry = random.pick(neighboursOf(graph, hole));
          if (entry !== spare) settler.force(hole, entry);
          settler.pinned = hole;
        },
        links.visited,
        graph.size,
      );
      if (!kept || accepts?.() === false || holesGained(search) > 0) undo();
      links.commit();
      if (search.work < pause) continue;
      pause = search.work + 200_000;
      if (yield { stage: 'Tidying', done: pass / PASSES }) return;
    }
  }
}

/** By how many the changes in the journal have raised the number of holes. */
function holesGained({ links, problem }: Search): number {
  const added = new Map<number, number>();
  for (let at = 0; at < links.journal.length; at += 2) {
    const entry = links.journal[at];
    for (const v of [entry < 0 ? ~entry : entry, links.journal[at + 1]]) {
      if (!problem.outline[v]) added.set(v, (added.get(v) ?? 0) + (entry < 0 ? -1 : 1));
    }
  }
  let gained = 0;
  for (const [v, change] of added) gained += Number(links.degree[v] === 0) - Number(links.degree[v] === change);
  return gained;
}

/** Picks one of the `choices` nearest visited outline cells that have the colour of a hole, or -1. */
function outlineFinder({ problem, settler, random }: Search): (hole: number, choices: number) => number {
  const { outline, side, start } = problem;
  const { call, own } = settler.workspace;
  for (let v = 0; v < side.length; v++) own.spareSide[v] = outline[v] && v !== start ? side[v] : 2;
  return (hole, choices) => {
    const count = call.listSpares(hole, side[hole], choices);
    settler.work += call.workOfSearch() / 2;
    return count > 0 ? own.before[random.below(count)] : -1;
  };
}
