import { nameOf } from '../../model/artwork.js';
import { STORE } from '../../model/options/files.js';
import type { Flags } from '../../model/options/option.js';
import { renameArtwork } from '../../node/store/manage.js';
import { quoted } from '../../support/words.js';
import { type Command, required } from '../command.js';
import { EXIT, notify, print, printable, printJson } from '../terminal.js';

const EXAMPLE = 'rename 51c0 "For Ada"';

async function run([artwork, name]: readonly string[], given: Flags<typeof STORE>): Promise<number> {
  const words = required(artwork, 'an artwork and its new name', EXAMPLE);
  const renamed = await renameArtwork(words, name ?? required(name, 'its new name', EXAMPLE), given.store);
  notify(...renamed.messages);
  if (given.json) printJson({ id: renamed.id, hash: renamed.hash, name: nameOf(renamed) });
  else
    print(
      printable(
        `${renamed.id} ${renamed.name ? `is now called ${quoted(renamed.name)}` : 'now has no name of its own'}`,
      ),
    );
  return EXIT.done;
}

export const renameCommand: Command = {
  name: 'rename',
  operands: ['artwork', 'name'],
  summary: 'Give a saved artwork a name, by which it can then be opened',
  groups: { Files: STORE },
  examples: [[EXAMPLE, 'By the start of its id']],
  run,
};
