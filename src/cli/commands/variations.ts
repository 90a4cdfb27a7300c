import { CHART_FILES } from '../../formats/options.js';
import { applyLook } from '../../make/look.js';
import { measure } from '../../model/geometry/measure.js';
import type { Look } from '../../model/look/look.js';
import { BOARD } from '../../model/options/board.js';
import { PICTURE, PRINT } from '../../model/options/look.js';
import { type Flags, noEffectNotices, withoutDefaults } from '../../model/options/option.js';
import { RUNNING, SEARCH, VARYING } from '../../model/options/search.js';
import type { FileGuard } from '../../node/files/guard.js';
import { nodeHost } from '../../node/host.js';
import { type SavedArtwork, saveArtwork } from '../../node/store/save.js';
import { contactSheet } from '../../render/charts/sheet.js';
import { type Message, message } from '../../support/messages.js';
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
  return Object.keys(withoutDefaults(PRINT, look)).map((name) => message('no-effect', template(name)));
}

async function run([operand]: readonly string[], given: VariationFlags, guard: FileGuard): Promise<number> {
  const { planVariations } = await import('../../make/variations.js');
  const { board, seed, look, solve } = await planVariations(operand, given, nodeHost(guard));
  const writeChart = await chartWriter(board, given, `variations-${seed}`, guard);
  const saved: SavedArtwork[] = [];
  for (const tour of await interruptible(solve, given.timeLimit))
    saved.push(await saveArtwork(applyLook(tour, look), given.store));
  const artworks = saved.map(({ artwork }) => artwork);
  const rows = saved.map(({ artwork, tour }) => {
    const { id, hash, seed, pattern, visited, upperBound, optimal } = artwork;
    return { id, hash, seed, pattern, visited, upperBound, optimal, ...measure(artwork), file: tour };
  });
  const pictures = artworks.length > 0 ? await writeChart(() => contactSheet(artworks), 'Variations') : [];
  notify(
    ...noEffectNotices(CHART_FILES, given),
    ...pageNotices(look.look),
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
