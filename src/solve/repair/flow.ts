import type { Links } from '../../graph/links.js';
import { CELLS_PER_STEP, checkpoint, type Steps, unlessAbandoned } from '../../support/steps.js';
import type { Workspace } from './workspace.js';

/**
 * Finds a maximum 2-matching within the capacities, and returns whether it finished.
 *
 * On a bipartite graph this is a maximum flow, found by push-relabel. A vertex of the `pushing` side with excess (a
 * missing link) links to a neighbour. If that one is full it drops another link, which passes the excess on. A label is
 * a lower bound on the distance to a vertex with spare capacity, so the excess of a vertex with an infinite label can
 * never be placed. No vertex on the other side ever loses a link.
 */
export function* saturate(
  flow: Workspace,
  links: Links,
  capacity: Uint8Array,
  side: Uint8Array,
  pushing: number,
): Steps<boolean> {
  flow.hold(links, capacity);
  flow.own.side.set(side);
  const isFinished = yield* unlessAbandoned(pushAll(flow, links.size, pushing));
  links.recount();
  return isFinished === true;
}

/** Global relabelling: makes every label exact, and counts the vertices whose excess can still be placed. */
function* relabel(flow: Workspace, size: number, pushing: number): Steps<number> {
  for (let head = 0, tail = flow.call.beginLabels(pushing); head < tail; head += CELLS_PER_STEP) {
    if (head > 0) yield* checkpoint(size, head / size);
    tail = flow.call.spread(head, head + CELLS_PER_STEP, tail);
  }
  return flow.read('activeCount');
}

function* pushAll(flow: Workspace, size: number, pushing: number): Steps<boolean> {
  const pushesPerRound = Math.ceil(size / 2);
  const hungry = yield* relabel(flow, size, pushing);
  for (let left = hungry; left > 0; left = yield* relabel(flow, size, pushing)) {
    for (let head = 0, isDone = false; !isDone && head < pushesPerRound; head += CELLS_PER_STEP) {
      isDone = flow.call.push(head, Math.min(head + CELLS_PER_STEP, pushesPerRound)) === 1;
      if (yield { stage: 'Covering', done: 1 - left / hungry }) return false;
    }
  }
  return true;
}
