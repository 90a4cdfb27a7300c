import { makeBoard } from '../../model/board.js';
import { measure } from '../../model/geometry.js';
import type { Look } from '../../model/look.js';
import { BOARD } from '../../model/options/board.js';
import { CHART_FILES } from '../../model/options/files.js';
import { PICTURE, PRINT } from '../../model/options/look.js';
import { chosen, type Flags, idleAmong } from '../../model/options/option.js';
import { RUNNING, SEARCH, VARYING } from '../../model/options/search.js';
import type { FileGuard } from '../../node/guard.js';
import { guideFrom, maskFrom } from '../../node/read/request.js';
import { type SavedArtwork, saveArtwork } from '../../node/store/save.js';
import { variations } from '../../node/variations.js';
import { Printer } from '../../node/write/pictures.js';
import { contactSheet } from '../../render/charts/sheet.js';
import { type Message, message } from '../../support/messages.js';
import { freshSeed } from '../../support/random.js';
import { grouped } from '../../support/words.js';
import type { Command } from '../command.js';
import { chartWriter } from '../outputs.js';
import { EXIT, interruptible, notify, print, printJson, table, wasInterrupted } from '../terminal.js';

type VariationFlags = Flags<
  typeof BOARD & typeof SEARCH & typeof RUNNING & typeof VARYING & typeof PICTURE & typeof CHART_FILES
>;

/** What a style file may say of the page, which a contact sheet lays out for itself. */
function pageNotices(look: Look): Message[] {
  const template = (name: string): string =>
    `[${name}] is saved with each artwork, but is not shown on the contact sheet.`;
  return Object.keys(chosen(PRINT, look)).map((name) => message('no-effect', template(name)));
}

async function run([operand]: readonly string[], given: VariationFlags, guard: FileGuard): Promise<number> {
  const mask = await maskFrom(operand, given, guard);
  const board = makeBoard(mask, given);
  const options = { ...given, guide: await guideFrom(given), seed: given.seed ?? freshSeed() };
  const printer = await Printer.prepare({ board }, given, guard);
  const writeChart = await chartWriter(mask, given, `variations-${options.seed}`, guard);
  const made = await interruptible((control) => variations(board, { ...options, ...control }), given.timeLimit);
  const saved: SavedArtwork[] = [];
  for (const tour of made) saved.push(await saveArtwork(printer.dress(tour), given.store));
  const artworks = saved.map(({ artwork }) => artwork);
  const rows = saved.map(({ artwork, tour }) => {
    const { id, hash, seed, pattern, visited, upperBound, optimal } = artwork;
    return { id, hash, seed, pattern, visited, upperBound, optimal, ...measure(artwork), file: tour };
  });
  const pictures = artworks.length > 0 ? await writeChart(() => contactSheet(artworks), 'Variations') : [];
  notify(
    ...mask.messages,
    ...idleAmong(CHART_FILES, given),
    ...pageNotices(printer.look),
    ...artworks.flatMap(({ messages }) => messages),
  );
  if (given.json) printJson({ variations: rows, files: { pictures } });
  else {
    const lines = rows.map((row) => [
      row.hash,
      String(row.seed),
      row.pattern ?? '-',
      ...[row.visited, row.crossings, row.turns].map(grouped),
      row.id,
    ]);
    print(
      ...table([['hash', 'seed', 'pattern', 'visited', 'crossings', 'turns', 'id'], ...lines]),
      ...pictures.map((file) => `Contact sheet: ${file}`),
    );
  }
  if (wasInterrupted()) return EXIT.interrupted;
  return given.complete && artworks.some((artwork) => artwork.visited < artwork.board.cells) ? EXIT.unmet : EXIT.done;
}

export const variationsCommand: Command = {
  name: 'variations',
  operands: ['board'],
  summary: 'Make many tours on all cores, with a contact sheet to choose from',
  groups: {
    Board: BOARD,
    Search: { ...SEARCH, ...RUNNING },
    Variations: VARYING,
    Picture: PICTURE,
    Files: CHART_FILES,
  },
  examples: [
    ['variations heart.png --closed --pattern all', 'One of each pattern'],
    ['variations star.png --closed --pattern chevron --count 12', 'Twelve seeds of one pattern'],
  ],
  run,
};
