import type { ShownLook } from '../../model/look/look.js';
import { STORE } from '../../model/options/files.js';
import { type Flags, withDefaults } from '../../model/options/option.js';
import type { Listed } from '../../model/saved/listing.js';
import { isFile } from '../../node/files/paths.js';
import { entriesCalled, isPrefix } from '../../node/store/find.js';
import { entriesIn } from '../../node/store/folder.js';
import { listingOf, listTours } from '../../node/store/list.js';
import { loadTour } from '../../node/store/load.js';
import type { Message } from '../../support/messages.js';
import { kebabCase } from '../../support/names.js';
import { grouped, quoted } from '../../support/words.js';
import type { Command } from '../command.js';
import { EXIT, notify, print, printJson, table } from '../terminal.js';

function localTime(iso: string): string {
  const date = new Date(iso);
  return new Date(date.getTime() - 60_000 * date.getTimezoneOffset()).toISOString().slice(0, 16).replace('T', ' ');
}

const LONGEST_LOOK = 48;

function lookWords({ style, ...rest }: ShownLook): string {
  const words = Object.entries(rest).map(([name, value]) =>
    typeof value === 'boolean' || name === 'photo'
      ? `${value ? '' : 'no '}${kebabCase(name)}`
      : `${kebabCase(name)} ${value}`,
  );
  const all = [style, ...words].filter(Boolean).join(', ') || 'default look';
  return all.length > LONGEST_LOOK ? `${all.slice(0, LONGEST_LOOK - 1)}…` : all;
}

function rowsFor({ hash, name, visited, cells, closed, strings, pattern, saved, artworks }: Listed): string[][] {
  const form = [closed ? 'closed' : 'open', strings > 1 && `${strings} strings`, pattern].filter(Boolean).join(', ');
  return [
    [hash, name.slice(0, 30), `${grouped(visited)}/${grouped(cells)}`, form, localTime(saved)],
    ...artworks.map((artwork) => [
      `  ${artwork.id}`,
      artwork.name.slice(0, 30),
      '',
      lookWords(artwork.look),
      localTime(artwork.saved),
    ]),
  ];
}

function listed(words: string | undefined, store: string): { tours: Listed[]; messages: readonly Message[] } {
  if (words === undefined) return listTours(store);
  const isName = entriesCalled(words, entriesIn(store)).length > 0;
  const found = isPrefix(words) && !isFile(words) && !isName ? listTours(store, words.toLowerCase()) : undefined;
  if (found && found.tours.length > 0) return found;
  const stored = loadTour(words, store);
  return isFile(words) ? { tours: [listingOf([stored])], messages: [] } : listTours(store, stored.artwork.hash);
}

async function run([tour]: readonly string[], given: Flags<typeof STORE>): Promise<number> {
  const { store, json } = withDefaults(STORE, given);
  const { tours, messages } = listed(tour, store);
  notify(...messages);
  if (json) printJson(tours);
  else if (tours.length === 0)
    notify(`No tours are saved in ${quoted(store)}. Make one with: tour-art heart.png --closed`);
  else
    print(
      table([['hash, and ids', 'name', 'visited', 'tour, and looks', 'saved'], ...tours.flatMap(rowsFor)]).join('\n'),
    );
  return EXIT.done;
}

export const listCommand: Command = {
  name: 'list',
  operands: ['tour'],
  summary: 'List the saved tours, newest first, each with its artworks',
  groups: { Files: STORE },
  examples: [['list 9f', 'Those whose hashes start so']],
  run,
};
