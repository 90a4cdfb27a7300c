import { REMOVING } from '../../model/options/files.js';
import type { Flags } from '../../model/options/option.js';
import { removeArtwork } from '../../node/store/manage.js';
import { type Command, required } from '../command.js';
import { EXIT, print, printJson } from '../terminal.js';

async function run([artwork]: readonly string[], given: Flags<typeof REMOVING>): Promise<number> {
  const removed = removeArtwork(required(artwork, 'an artwork', 'remove 51c0'), given.store, given);
  if (given.json) printJson({ removed });
  else print(...removed.map((id) => `Removed ${id}`));
  return EXIT.done;
}

export const removeCommand: Command = {
  name: 'remove',
  operands: ['artwork'],
  summary: 'Remove a saved artwork; its pictures stay',
  groups: { Files: REMOVING },
  examples: [
    ['remove 51c0', 'By the start of its id'],
    ['remove 9f2c --all', 'A tour, in all its looks'],
  ],
  run,
};
