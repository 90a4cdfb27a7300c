// A path that alternates between missing and present links, from one vertex that lacks a link to another, gives both
// one more when its links are swapped. Each phase grows a breadth-first tree of such paths from every lacking vertex at
// once, and augments wherever two trees meet. So near vertices pair off first, and the ornament changes little.

import type { Graph } from '../../graph/graph.js';
import type { Links } from '../../graph/links.js';
import type { Random } from '../../support/random.js';
import { checkpoint, type Steps } from '../../support/steps.js';

/** Swaps the links along a path. It declines one that an earlier swap has broken, or that uses a link twice. */
function swapAlong(links: Links, path: readonly number[]): void {
  const used = new Set<number>();
  for (let at = 1; at < path.length; at++) {
    if (links.has(path[at - 1], path[at]) !== (at % 2 === 0)) return;
    used.add(Math.min(path[at - 1], path[at]) * links.size + Math.max(path[at - 1], path[at]));
  }
  if (used.size < path.length - 1) return;
  for (let at = 2; at < path.length; at += 2) links.unlink(path[at - 1], path[at]);
  for (let at = 1; at < path.length; at += 2) links.link(path[at - 1], path[at]);
}

/** Brings as many of the vertices below `band` to two links as paths among those can, within a limit on the vertices searched. */
export function* augment(
  { first, to }: Graph,
  links: Links,
  { band, workLimit }: { band: number; workLimit: number },
  random: Random,
): Steps<void> {
  const { degree, mates } = links;
  let lacking: number[] = [];
  for (let v = 0; v < band; v++) if (degree[v] < 2) lacking.push(v);
  if (lacking.length === 0) return;
  // The tree of `rootOf[v]` came to v from `before[v]`, by a new link to `through[v]` and then that one's link to v.
  const [rootOf, before, through, queue] = Array.from({ length: 4 }, () => new Int32Array(band));
  const pathToRoot = (from: number): number[] => {
    const path = [from];
    for (let v = from; v !== rootOf[v]; v = before[v]) path.push(through[v], before[v]);
    return path;
  };
  // A tree whose links have changed takes no more part in its phase.
  const isSpent = new Uint8Array(band);
  const phase = (): number => {
    const { count } = links;
    rootOf.fill(-1);
    isSpent.fill(0);
    let length = 0;
    for (const v of lacking) rootOf[v] = queue[length++] = v;
    for (let head = 0; head < length; head++) {
      const v = queue[head];
      const root = rootOf[v];
      for (let arc = first[v]; arc < first[v + 1] && !isSpent[root]; arc++) {
        const w = to[arc];
        if (w >= band || mates[2 * v] === w || mates[2 * v + 1] === w) continue;
        const other = rootOf[w];
        if (other >= 0 && !isSpent[other] && degree[other] + Number(other === root) < 2) {
          swapAlong(links, pathToRoot(v).reverse().concat(pathToRoot(w)));
          if (links.count > count) isSpent[root] = isSpent[other] = 1;
        }
        for (let slot = 2 * w; slot < 2 * w + degree[w]; slot++) {
          const next = mates[slot];
          if (next >= band || rootOf[next] >= 0) continue;
          rootOf[next] = root;
          before[next] = v;
          through[next] = w;
          queue[length++] = next;
        }
      }
    }
    return length;
  };
  for (
    let count = -1, work = 0;
    lacking.length > 0 && links.count > count && work < workLimit;
    lacking = lacking.filter((v) => degree[v] < 2)
  ) {
    count = links.count;
    random.shuffle(lacking);
    work += phase();
    yield* checkpoint(band);
  }
}
