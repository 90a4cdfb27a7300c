import type { Counters } from '../../graph/backtrack.js';
import { areNeighbours, degreesOf, placeIn } from '../../graph/graph.js';
import { type Board, type BoardOptions, type Mask, makeBoard, type Point, rowsOf } from '../../model/board.js';
import { parseCell } from '../../model/cells.js';
import { orderedMoves } from '../../model/leaper.js';
import { ENUMERATING } from '../../model/options/analysis.js';
import { checkedWithDefaults, type Given, type Plain } from '../../model/options/option.js';
import { faultIn, type Tour } from '../../model/tour.js';
import { digest } from '../../support/digest.js';
import { badInput, badValue } from '../../support/errors.js';
import { classOf, type Reflection, reflectionsOf } from './reflections.js';
import { TourSearch } from './tours.js';

export interface EnumerateOptions extends BoardOptions, Given<typeof ENUMERATING> {
  /** The cells with which every tour begins, as a list. Without these, a start or a path, every cell is a start in turn. */
  readonly opening?: readonly (string | Point)[];
}

const MOST_SHARDS = 100_000;

/** Parts 1 to N cover the search, and so do 0 to N - 1. */
function parseShard(shard: string): [number, number] {
  const [part, of] = (/^(\d+)\/(\d+)$/.exec(shard) ?? []).slice(1).map(Number);
  if (part <= of && of >= 1 && of <= MOST_SHARDS) return [part % of, of];
  throw badValue('shard', 'a part and a number of parts up to {limit}, such as 3/8', shard, { limit: MOST_SHARDS });
}

function openingIn({ start, path }: Plain<typeof ENUMERATING>): string[] {
  if (start !== undefined && path !== undefined)
    throw badInput('contradiction', '[path] has its own first cell. Leave out [start].');
  if (path === undefined) return start === undefined ? [] : [start];
  return path.match(/\d+\s*,\s*\d+|[^\s,;()[\]>→-]+/g) ?? [path];
}

/** A search over one or many starts, which can stop between any two steps and say where. */
export class Enumeration {
  readonly board: Board;
  readonly searcher: TourSearch;
  /** The openings to search, as vertices. A lone number is a start. */
  private readonly openings: (number | number[])[];
  private readonly reflections: Reflection[];
  /** Whether each closed tour comes just once, and not from each start and in each direction. */
  private readonly distinct: boolean;
  private readonly request: string;
  private index = -1;
  private images: Reflection[] = [];
  /** How many images of the tour now on the board are still to be given. */
  private pending = 0;

  constructor(
    mask: Mask,
    private readonly options: EnumerateOptions = {},
  ) {
    const plain = checkedWithDefaults(ENUMERATING, options);
    const { closed, first, reflect, fewestExits, prune, order } = plain;
    const opening = options.opening ?? openingIn(plain);
    const board = makeBoard(mask, options);
    const shard = options.shard === undefined ? undefined : parseShard(options.shard);
    const cells = Int32Array.from(opening, (cell) => parseCell(board, cell, opening.length > 1 ? 'path' : 'start'));
    const fault = faultIn({ board, strings: [{ closed: false, cells }] });
    if (fault) throw badInput('bad-value', 'The opening is no path: {fault}. Correct [path].', { fault });
    if (reflect && cells.length > 0)
      throw badInput('contradiction', '[reflect] is for a search from every cell. Leave out [start] and [path].');
    this.board = board;
    this.searcher = new TourSearch(board, orderedMoves(board.piece, order), {
      closed,
      prune,
      fewestExits,
      shard: first ? undefined : shard,
    });
    const { graph } = this.searcher;
    const given = Array.from(cells, (id) => placeIn(graph.cell, id));
    if (given.some((v, i) => i > 0 && !areNeighbours(graph, v, given[i - 1]))) {
      throw badInput(
        'contradiction',
        'The opening leaves the shape, which [inside] forbids. Correct [path].',
        {},
        'path',
      );
    }
    this.distinct = closed && !first && given.length === 0;
    this.reflections = reflect && !this.distinct ? reflectionsOf(board) : [(id) => id];
    const degrees = degreesOf(graph);
    const starts = this.distinct
      ? [degrees.indexOf(degrees.reduce((a, b) => Math.min(a, b)))]
      : Array.from(degrees.keys()).filter((v) => !reflect || classOf(graph.cell[v], this.reflections).length > 0);
    // A start's first tour needs its whole search, so such a search is split by starts.
    this.openings = (given.length > 0 ? [given] : starts).filter(
      (_, i) => !first || !shard || i % shard[1] === shard[0],
    );
    this.request = JSON.stringify([
      rowsOf(board),
      board.piece,
      board.inside,
      closed,
      given,
      first,
      reflect,
      order,
      fewestExits,
      shard,
    ]);
    if (options.resume === undefined) this.skipStart();
    else this.resume(options.resume);
  }

  get counters(): Readonly<Counters> {
    return this.searcher.counters;
  }

  get done(): boolean {
    return this.index >= this.openings.length;
  }

  /** The id of the cell now being searched from. */
  get start(): number {
    return this.searcher.graph.cell[this.searcher.path[0]];
  }

  /** Where the search stands: a start, the move tried at each level, images still owed, and a check of the options. */
  get position(): string {
    const { tried, length } = this.searcher;
    const place = `${this.index}.${tried.subarray([this.openings[this.index]].flat().length - 1, length).join('')}.${this.pending}`;
    return `${place}.${digest(this.request + place).slice(0, 6)}`;
  }

  skipStart(): void {
    this.index++;
    if (this.done) return;
    this.searcher.begin([this.openings[this.index]].flat());
    this.images = classOf(this.start, this.reflections);
    this.pending = this.searcher.isTour ? this.images.length : 0;
  }

  /** The next tour, or nothing if none came within about `steps` steps or the start's search ended. */
  next(steps: number): Tour | undefined {
    const { searcher, board } = this;
    if (this.pending === 0) {
      const result = searcher.search(steps);
      if (result === 'exhausted') this.skipStart();
      if (result !== 'found' || (this.distinct && searcher.path[1] > searcher.path[board.cells - 1])) return undefined;
      this.pending = this.images.length;
    }
    const reflect = this.images[this.images.length - this.pending--];
    const cells = searcher.path.map((v) => reflect(searcher.graph.cell[v]));
    if (this.pending === 0 && this.options.first) this.skipStart();
    return { board, strings: [{ closed: this.options.closed ?? false, cells }] };
  }

  private resume(position: string): void {
    const [, index, tried, pending] = /^(\d+)\.(\d+)\.(\d)\.[0-9a-f]{6}$/.exec(position) ?? [];
    const digits = [...(tried ?? '')].map(Number);
    this.index = Number(index) - 1;
    if (this.index + 1 < this.openings.length) {
      this.skipStart();
      const isPath = digits.slice(0, -1).every((digit) => this.searcher.replay(digit));
      this.searcher.tried[this.searcher.length - 1] = digits[digits.length - 1];
      this.pending = Number(pending);
      if (isPath && this.position === position) return;
    }
    throw badInput(
      'contradiction',
      '[resume] does not fit this search. Give the position as it was printed, with the same board and options.',
    );
  }
}

/**
 * Every complete tour, in the order of the search. Open tours come in both directions. Closed tours come once
 * each, or in both directions from an opening.
 */
export function* enumerateTours(mask: Mask, options?: EnumerateOptions): Generator<Tour> {
  for (const search = new Enumeration(mask, options); !search.done; ) {
    const tour = search.next(1_000_000);
    if (tour) yield tour;
  }
}
