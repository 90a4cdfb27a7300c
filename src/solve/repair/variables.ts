import type { Graph } from '../../graph/graph.js';
import type { Fractions } from './cuts.js';

/**
 * The columns of the LP relaxation: a visit for each vertex, then an end for each if the string is open, then the
 * moves.
 */
export class Variables {
  readonly count: number;
  /** For each arc, the arc that runs the other way. */
  readonly opposite: Int32Array;
  private readonly moveColumn: Int32Array;
  /** All zeros between calls. */
  private readonly isMember: Uint8Array;

  constructor(
    private readonly graph: Graph,
    private readonly closed: boolean,
  ) {
    const { size, first, to } = graph;
    this.opposite = new Int32Array(to.length);
    this.moveColumn = new Int32Array(to.length);
    this.isMember = new Uint8Array(size);
    let count = this.firstMove;
    for (let v = 0; v < size; v++) {
      for (let arc = first[v]; arc < first[v + 1]; arc++) {
        this.opposite[arc] = to.indexOf(v, first[to[arc]]);
        // A move's two arcs share one column.
        this.moveColumn[arc] = to[arc] > v ? count++ : this.moveColumn[this.opposite[arc]];
      }
    }
    this.count = count;
  }

  get firstMove(): number {
    return (this.closed ? 1 : 2) * this.graph.size;
  }

  visit(v: number): number {
    return v;
  }

  end(v: number): number {
    return this.graph.size + v;
  }

  /** The columns by which the string may leave a set of vertices: the moves out of it, and the ends within it. */
  waysOut(set: ArrayLike<number>): number[] {
    const { first, to } = this.graph;
    const { isMember } = this;
    for (let i = 0; i < set.length; i++) isMember[set[i]] = 1;
    const columns: number[] = [];
    for (let i = 0; i < set.length; i++) {
      const v = set[i];
      for (let arc = first[v]; arc < first[v + 1]; arc++) if (!isMember[to[arc]]) columns.push(this.moveColumn[arc]);
      if (!this.closed) columns.push(this.end(v));
    }
    for (let i = 0; i < set.length; i++) isMember[set[i]] = 0;
    return columns;
  }

  fractionsIn(solution: Float64Array): Fractions {
    const { size } = this.graph;
    const along = new Float64Array(this.moveColumn.length);
    for (let arc = 0; arc < along.length; arc++) along[arc] = solution[this.moveColumn[arc]];
    return {
      visit: solution.subarray(0, size),
      along,
      end: this.closed ? new Float64Array(size) : solution.subarray(size, 2 * size),
    };
  }
}
