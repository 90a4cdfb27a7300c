import { isFile } from '../../node/files.js';
import { DEFAULT_STORE, type Listed, listingOf, listTours, loadTour } from '../../node/store/store.js';
import { grouped, quoted } from '../../support/words.js';
import type { Command, Given } from '../command.js';
import { STORE } from '../flags.js';
import { EXIT, notify, print, printJson, table } from '../terminal.js';

function localTime(iso: string): string {
  const date = new Date(iso);
  return new Date(date.getTime() - 60_000 * date.getTimezoneOffset()).toISOString().slice(0, 16).replace('T', ' ');
}

function rowOf({ hash, name, visited, cells, closed, strings, pattern, saved }: Listed): string[] {
  const form = [closed ? 'closed' : 'open', strings > 1 && `${strings} strings`, pattern].filter(Boolean).join(', ');
  return [hash, name.slice(0, 30), `${grouped(visited)}/${grouped(cells)}`, form, localTime(saved)];
}

async function run(tour: string | undefined, { store = DEFAULT_STORE, json }: Given<typeof STORE>): Promise<number> {
  const isPrefix = tour === undefined || (/^[0-9a-f]+$/i.test(tour) && !isFile(tour));
  const found = isPrefix ? listTours(store, tour?.toLowerCase()) : undefined;
  const tours = tour !== undefined && !found?.tours.length ? [listingOf(loadTour(tour, store))] : (found?.tours ?? []);
  notify(...(found?.problems ?? []));
  if (json) printJson(tours);
  else if (tours.length === 0)
    notify(`No tours are saved in ${quoted(store)}. Make one with: tour-art heart.png --closed`);
  else print(table([['hash', 'board', 'visited', 'tour', 'saved'], ...tours.map(rowOf)]).join('\n'));
  return EXIT.done;
}

export const listCommand: Command = {
  name: 'list',
  operand: 'tour',
  summary: 'List the saved tours, newest first',
  groups: { Files: STORE },
  examples: [['list 9f', 'Those whose hashes start so']],
  run,
};
