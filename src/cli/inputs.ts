import { readSource } from '../make/read/mask.js';
import type { NoticedMask } from '../mask/mask.js';
import { type BOARD, READING } from '../model/options/board.js';
import type { STORE } from '../model/options/files.js';
import { type Flags, withDefaults } from '../model/options/option.js';
import type { FileGuard } from '../node/files/guard.js';
import { nodeHost } from '../node/host.js';
import { loadTour, type StoredTour } from '../node/store/load.js';
import { required } from './command.js';

/** A tour or an artwork that the words name, which no output may then replace. */
export function storedFrom(
  tour: string | undefined,
  example: string,
  { store }: Flags<typeof STORE>,
  guard: FileGuard,
): StoredTour {
  const stored = loadTour(required(tour, 'a hash, an id or a file', example), store);
  guard.protectSources(stored.artwork).protectInputs(stored.file);
  return stored;
}

/** The mask that a command studies. */
export async function maskFrom(
  board: string | undefined,
  given: Flags<typeof BOARD>,
  guard: FileGuard,
): Promise<NoticedMask> {
  const request = { reading: withDefaults(READING, given), lettering: given, rules: given };
  const mask = await readSource(board, request, nodeHost(guard));
  guard.protectSources({ board: mask });
  return mask;
}
