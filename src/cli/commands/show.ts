import { graphOf, placeIn } from '../../graph/graph.js';
import { islandsOf } from '../../graph/structure.js';
import { cellName } from '../../model/cells.js';
import { STORE } from '../../model/options/files.js';
import type { Flags } from '../../model/options/option.js';
import { layersOf, type Tour } from '../../model/tour.js';
import { proofOf, summaryOf } from '../../model/verdict.js';
import type { FileGuard } from '../../node/files/guard.js';
import { isFile } from '../../node/files/paths.js';
import { tourPath } from '../../node/store/folder.js';
import type { Command } from '../command.js';
import { storedFrom } from '../inputs.js';
import { numberedGrid, report } from '../report.js';
import { EXIT, notify, print } from '../terminal.js';

/** The grid alone shows where strings part only if no leap joins them. Otherwise a line under it says so. */
function stringStarts({ board, strings }: Tour): string[] {
  if (strings.length < 2) return [];
  const graph = graphOf({ ...board, inside: false });
  const firsts = strings.map(({ cells }) => placeIn(graph.cell, cells[0]));
  if (islandsOf(graph).islands.every((island) => firsts.filter((v) => placeIn(island, v) >= 0).length < 2)) return [];
  let step = 1;
  const starts = strings.map(({ cells }) => {
    step += cells.length;
    return step - cells.length;
  });
  return [`Strings begin at ${starts.join(' ')}`];
}

async function run([tour]: readonly string[], given: Flags<typeof STORE>, guard: FileGuard): Promise<number> {
  const { artwork, file } = storedFrom(tour, 'show 9f2c', given, guard);
  notify(...artwork.messages);
  const tourFile = isFile(tour) ? file : tourPath(artwork.hash, given.store);
  if (given.json) report(artwork, { tour: tourFile, artwork: file, pictures: [] }, true);
  else {
    // Only the grid is the result, so that it can be piped.
    const { board, strings, hash, id, seed } = artwork;
    notify(
      [summaryOf(artwork), proofOf(artwork)].filter(Boolean).join('. '),
      `Hash ${hash}, id ${id}${seed === null ? '' : `, seed ${seed}`}, from ${cellName(board, strings[0].cells[0])}`,
    );
    print(
      layersOf(artwork)
        .map((layer) =>
          [...numberedGrid({ board, strings: layer }), ...stringStarts({ board, strings: layer })].join('\n'),
        )
        .join('\n\n'),
    );
  }
  return EXIT.done;
}

export const showCommand: Command = {
  name: 'show',
  operands: ['tour'],
  summary: 'Print a saved tour as a numbered grid',
  groups: { Files: STORE },
  examples: [['show 9f2c', 'By the start of its hash']],
  run,
};
