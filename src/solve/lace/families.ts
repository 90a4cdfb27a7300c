import type { GroupName, Wallpaper } from './wallpaper.js';

/** The ornaments of one wallpaper group and period. */
export interface Family extends Wallpaper {
  /**
   * Few motifs of the group p4m are free of loops, though it looks best. So a family may start from one of those, and
   * give up its diagonal mirrors in a few places to open its loops.
   */
  readonly template?: GroupName;
  /** Each small loop would need a join, which shows as a scar. So only a tile, which needs no joins, has them. */
  readonly hasLoops?: boolean;
  /** How many motifs compete. In a small family, more would always give the same few. */
  readonly candidates?: number;
  /** Its share of the seeds, among the families that suit a board. */
  readonly weight: number;
}

const family = (group: GroupName, width: number, height: number, weight: number, more?: Partial<Family>): Family => ({
  group,
  width,
  height,
  weight,
  ...more,
});

const tile = (group: GroupName, width: number, height: number, weight: number, more?: Partial<Family>): Family =>
  family(group, width, height, weight, { hasLoops: true, ...more });

/** An ornament's number depends on the order of these. A group and period that has no motif for the knight is absent. */
export const FAMILIES: readonly Family[] = [
  family('pmm', 8, 8, 8, { template: 'p4m', candidates: 10 }),
  family('pmm', 6, 6, 1.5, { candidates: 24 }),
  family('cmm', 8, 8, 1.5, { candidates: 20 }),
  family('p4g', 8, 8, 1, { isCentred: true, candidates: 3 }),
  family('cmm', 6, 8, 1, { candidates: 24 }),
  family('cmm', 12, 12, 2, { template: 'p4m', candidates: 6 }),
  family('p4g', 12, 12, 1, { isCentred: true, candidates: 8 }),
  family('pmg', 6, 6, 0.3, { candidates: 24 }),
  family('pmm', 4, 6, 0.1, { candidates: 16 }),
  family('pmm', 4, 4, 0.1, { candidates: 3 }),
  family('pmg', 4, 4, 0.05, { candidates: 3 }),

  family('cmm', 8, 8, 2, { isOnCells: true, candidates: 24 }),
  family('pmm', 6, 6, 2, { isOnCells: true, candidates: 24 }),
  family('cmm', 10, 8, 1, { isOnCells: true }),
  family('cmm', 6, 8, 1, { isOnCells: true }),
  family('pmm', 4, 4, 0.1, { isOnCells: true, candidates: 3 }),

  tile('p4m', 8, 8, 4),
  tile('p4m', 12, 12, 4),
  tile('p4m', 12, 12, 4, { isCentred: true }),
  tile('p4g', 12, 12, 1, { isCentred: true }),
  tile('p4m', 16, 16, 1),
  tile('p4m', 20, 20, 1),
  tile('pmm', 6, 6, 0.3, { candidates: 24 }),
  tile('pmm', 10, 10, 0.3, { candidates: 24 }),
  tile('cmm', 10, 12, 0.5, { candidates: 24 }),
  tile('cmm', 6, 8, 0.3),
  tile('pmm', 14, 14, 0.1, { candidates: 24 }),
  tile('pmm', 4, 6, 0.02),
  tile('pmm', 6, 4, 0.02),
  tile('pmm', 4, 4, 0.02, { candidates: 3 }),
  tile('pmm', 5, 6, 0.1, { isOnCells: true }),
  tile('pmm', 5, 4, 0.02, { isOnCells: true }),
];
