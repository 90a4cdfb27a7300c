import type { Steps } from '../../support/steps.js';
import type { Search } from './search.js';

const MOST_TRIES_PER_LOSS = 16;

/**
 * Joins a cover into one strand, smallest strands first. A strand is first joined without loss, then at a growing loss
 * of cells, and is dropped once the loss would exceed its size. Returns whether it finished.
 */
export function* joinAll(search: Search, workLimit: number): Steps<boolean> {
  const { links, problem } = search;
  const initial = links.parts;
  const begun = search.work;
  let pause = begun;
  let before = initial;
  // Passes without progress raise the allowed loss too, as neutral changes could otherwise cycle for ever.
  for (let stalls = 0, fewest = Infinity; links.parts > 1; fewest = Math.min(fewest, before)) {
    before = links.parts;
    if (before >= fewest) stalls++;
    const heads = links.strands().sort((a, b) => a.path.length - b.path.length);
    search.settler.work += links.size / 4;
    for (const { path } of heads) {
      // A strand that has grown waits for the next pass, so that small ones always go first.
      let v = search.random.pick(path);
      // Late in the budget, small strands get few tries, so that enough is left for the large ones.
      const isLate = search.work > (begun + workLimit) / 2;
      const patience = Math.min(MOST_TRIES_PER_LOSS, Math.max(0.5, path.length / (isLate ? 32 : 2)));
      for (let tries = 0; search.isMinor(v) && links.sizeOf(v) <= 2 * path.length; tries++) {
        const rounds = Math.max(0, Math.floor(tries / patience + stalls / 8) - 1);
        const loss = rounds <= 4 ? rounds : 2 ** (rounds - 2);
        const holdsStart = problem.start >= 0 && links.together(v, problem.start);
        if (loss >= links.sizeOf(v)) {
          if (holdsStart) return false;
          search.dissolve(v);
        } else search.tryJoin(v, links.visited - loss, tries < patience ? undefined : 300 * (tries % 2));
        links.commit();
        const other = search.random.pick(path);
        if (links.degree[v] === 0 || links.together(v, other)) v = other;
        if (search.work > workLimit) return false;
        if (search.work < pause) continue;
        pause = search.work + 200_000;
        if (yield { stage: 'Joining', done: 1 - links.parts / initial }) return false;
      }
    }
  }
  return true;
}
