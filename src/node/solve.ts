import { availableParallelism } from 'node:os';
import type { Artwork } from '../model/artwork.js';
import type { Mask } from '../model/board.js';
import { checked, type Given } from '../model/options/option.js';
import { CORES } from '../model/options/search.js';
import type { SolveOptions } from '../model/request.js';
import { solveShared } from '../solve/solve.js';
import { type RunOptions, run } from '../support/steps.js';
import { onCores } from './sharing.js';

/** Finds the longest tour of a mask. Separate strings are found on separate cores, which changes only the time. */
export async function solve(
  mask: Mask,
  options: SolveOptions & RunOptions & Given<typeof CORES> = {},
): Promise<Artwork> {
  const { jobs = availableParallelism() } = checked(CORES, options);
  // A pattern of one's own is a function, which cannot be sent to another thread.
  const isAlone = jobs === 1 || typeof options.pattern === 'function';
  return run(solveShared(mask, options, isAlone ? undefined : onCores(jobs)), options);
}
