import { Links, type Strand } from '../../graph/links.js';
import type { Workspace } from './workspace.js';

/** Links that know their strands, and can undo their changes. */
export class TrackedLinks extends Links {
  /** Pairs of vertices: (u, v) for a link made, and (~u, v) for one removed. */
  readonly journal: number[] = [];
  private readonly tracker: Workspace['call'];

  /** They take the place of any links that the workspace held. */
  constructor({ own, call }: Workspace, strands: readonly Strand[]) {
    super(own.size, own.mates, own.degree);
    this.tracker = call;
    call.forgetStrands();
    for (const { path, closed } of strands) {
      for (let i = closed ? 0 : 1; i < path.length; i++) super.link(path[(i || path.length) - 1], path[i]);
      own.queue.set(path);
      call.addStrand(path.length, Number(closed));
    }
  }

  /** The number of vertices on v's strand. */
  sizeOf(v: number): number {
    return this.tracker.sizeOf(v);
  }

  together(u: number, v: number): boolean {
    return this.tracker.together(u, v) === 1;
  }

  /** The number of paths and loops. */
  get parts(): number {
    return this.visited - this.count + this.tracker.ringCount();
  }

  override link(u: number, v: number): void {
    super.link(u, v);
    this.tracker.join(u, v);
    this.journal.push(u, v);
  }

  override unlink(u: number, v: number): void {
    super.unlink(u, v);
    this.tracker.part(u, v);
    this.journal.push(~u, v);
  }

  /** Returns to the state in which the journal had this length. */
  undo(mark: number): void {
    while (this.journal.length > mark) {
      const v = this.journal.pop() as number;
      const u = this.journal.pop() as number;
      if (u < 0) {
        super.link(~u, v);
        this.tracker.join(~u, v);
      } else {
        super.unlink(u, v);
        this.tracker.part(u, v);
      }
    }
  }

  commit(): void {
    this.journal.length = 0;
  }
}
