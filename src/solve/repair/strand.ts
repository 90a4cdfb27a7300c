import type { Random } from '../../support/random.js';
import type { Steps } from '../../support/steps.js';
import { joinParallelograms } from './cover.js';
import { joinAll } from './join.js';
import type { Problem } from './problem.js';
import { Search } from './search.js';
import type { Settler } from './settle.js';

/** Most boards need less than one; heavily speckled ones need hundreds. */
const JOIN_WORK_PER_VERTEX = 400;
const WORK_PER_SLICE = 500_000;

/** Pairs off or drops the loose ends, until only those are left that the string may have. Says whether it finished. */
function* pairEnds(settler: Settler): Steps<boolean> {
  const { links } = settler;
  const ends: number[] = [];
  for (let v = 0; v < links.size; v++) if (links.degree[v] === 1) ends.push(v);
  settler.begin(ends);
  settler.reach = 30;
  settler.limit = Infinity;
  const begun = settler.work;
  for (let slice = 1; !settler.settle(0, settler.work + WORK_PER_SLICE); slice++) {
    if (slice > 100 + links.size / 100) return false;
    // A last resort where long searches keep failing. Short ones lose cells, but keep the time linear in the size.
    if (settler.work - begun > 1000 * links.size) settler.limit = 20_000;
    if (yield { stage: 'Pairing', done: 1 - links.ends / ends.length }) return false;
  }
  return true;
}

/** Turns the settler's links into a single strand. Gives nothing where that fails, or is stopped too early. */
export function* oneStrand(problem: Problem, settler: Settler, random: Random): Steps<Search | undefined> {
  if (!(yield* pairEnds(settler))) return undefined;
  const strands = joinParallelograms(problem, settler.links);
  yield { stage: 'Joining', done: 0 };
  const search = new Search(problem, strands, settler, random);
  yield { stage: 'Joining', done: 0 };
  const isJoined = yield* joinAll(search, settler.work + 100_000 + JOIN_WORK_PER_VERTEX * problem.graph.size);
  if (isJoined) return search.links.visited > 0 ? search : undefined;
  // The best of the strands goes on alone.
  const path = search.best();
  if (path.length === 0) return undefined;
  return new Search(problem, [{ path, closed: search.links.degree[path[0]] === 2 }], settler, random);
}
