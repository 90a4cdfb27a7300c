import { neighboursOf } from '../../graph/graph.js';
import type { Steps } from '../../support/steps.js';
import type { Search } from './search.js';

const DETOUR_KICKS = 30;

/**
 * Iterated local search: lengthens one strand by kicks (perturbations) at its unvisited vertices. Kicks that keep the
 * length are accepted, so gaps move at random until two of opposite colour meet. Now and then a few worse states are
 * accepted. It ends at `target`, at `workLimit`, or after `patience` work without a gain, and returns whether it was
 * told to stop.
 */
export function* grow(
  search: Search,
  goal: { target: number; workLimit: number; patience: number; accepts?: () => boolean },
): Steps<boolean> {
  const { links, random } = search;
  const { graph } = search.problem;
  const nextGap = gapPicker(search);
  const begun = search.work;
  let best = links.visited;
  let gained = begun;
  let pause = begun;
  let detour = 0;
  let stopped = false;
  let backToBest = search.checkpoint();
  while (best < goal.target && search.work < goal.workLimit && search.work - gained < goal.patience && !stopped) {
    let u = nextGap();
    for (let hops = random.below(4) === 0 ? 1 + random.below(3) : 0; hops > 0; hops--)
      u = random.pick(neighboursOf(graph, u));
    const w = random.pick(neighboursOf(graph, u));
    if (links.has(u, w)) continue;
    const undo = search.checkpoint();
    const floor = detour > 0 ? links.visited : best - (random.below(20) === 0 ? 2 : 0);
    // A long search is chosen less often, in proportion to its cost. Some kicks seek no gain, as a gain can split the
    // string.
    const reach = random.below(3) === 0 ? 0 : Math.min(graph.size, Math.floor(400 / (random.fraction() + 1e-6)));
    const kept = search.reshape(
      (settler) => {
        settler.force(u, w);
        settler.pinned = u;
      },
      floor,
      reach,
    );
    if (!kept || goal.accepts?.() === false) undo();
    if (links.visited >= best) {
      if (links.visited > best) [best, gained] = [links.visited, search.work];
      links.commit();
      backToBest = search.checkpoint();
      detour = 0;
    } else if (++detour > DETOUR_KICKS) {
      backToBest();
      detour = 0;
    }
    if (search.work < pause) continue;
    pause = search.work + 200_000;
    stopped = (yield { stage: 'Growing', done: (search.work - begun) / (goal.workLimit - begun) }) === true;
  }
  backToBest();
  return stopped;
}

/** Picks unvisited vertices, each colour equally often, as the minority colour limits the length. */
function gapPicker(search: Search): () => number {
  const { links, random, problem } = search;
  let gaps: number[][] = [];
  let picksLeft = 0;
  return () => {
    if (picksLeft-- <= 0) {
      gaps = [[], []];
      for (let v = 0; v < links.size; v++) if (links.degree[v] === 0) gaps[problem.side[v]].push(v);
      gaps = gaps.filter((list) => list.length > 0);
      picksLeft = Math.min(links.size - links.visited, links.size >> 8);
      search.settler.work += links.size >> 4;
    }
    search.settler.work++;
    return gaps.length > 0 ? random.pick(random.pick(gaps)) : random.below(links.size);
  };
}
