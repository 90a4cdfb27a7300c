import { readFileSync } from 'node:fs';
import { kitPages } from '../../kit/pages.js';
import { type KitOptions, type KitPlan, planKit } from '../../kit/plan.js';
import type { PlayerData } from '../../kit/player/data.js';
import { type Artwork, nameOf, type Solution } from '../../model/artwork.js';
import { escapeXml } from '../../render/svg.js';
import { colorName } from '../../support/color-names.js';
import { badInput } from '../../support/errors.js';
import { quoted } from '../../support/words.js';
import { plainLetters } from '../../support/writing.js';
import { FONTS, packaged } from '../assets.js';
import { writeAtomically } from '../atomic.js';
import { breakable } from '../breaks.js';
import { type Chunks, extensionOf } from '../files.js';
import { FileGuard } from '../guard.js';
import { lacks, openFont } from '../read/fonts.js';
import { embedded } from '../store/embed.js';
import { titleOf } from './formats.js';
import { pdfParts } from './pdf/document.js';

function playerHtml({ solution: artwork, tour: { strings }, strings: planned, colors }: KitPlan): string {
  const { board, hash } = artwork;
  const data: PlayerData = {
    hash,
    width: board.width,
    height: board.height,
    strings: strings.map(({ closed, cells }, index) => {
      const { color } = planned[index];
      return { closed, cells: [...cells], ...(colors.length > 1 && { thread: { color, name: colorName(color) } }) };
    }),
  };
  const parts: Record<string, string> = {
    title: escapeXml(nameOf(artwork) ?? 'Tour'),
    script: `<script id="tour" type="application/json">${JSON.stringify(data)}</script><script>${readFileSync(packaged('dist/assets/player.js'), 'utf8')}</script>`,
  };
  // One pass, so that a name cannot pose as a slot.
  return readFileSync(packaged('dist/assets/player.html'), 'utf8').replace(
    /%(title|script)%/g,
    (_, slot: string) => parts[slot],
  );
}

function coverTitle(artwork: Artwork): string {
  const name = plainLetters(nameOf(artwork) ?? '').replace(/\p{Cc}/gu, ' ');
  const font = /^[ -~]*$/.test(name) ? undefined : openFont(FONTS.bold);
  return (
    [...name]
      .filter((letter) => !font || !lacks(font, letter))
      .slice(0, 60)
      .join('')
      .trim() || 'Tour'
  );
}

/** The PDF or the winding player, by the name's extension. */
export function kitParts(plan: KitPlan, file: string): Chunks {
  const extension = extensionOf(file);
  if (extension === 'html') return [playerHtml(plan)];
  if (extension !== 'pdf')
    throw badInput(
      'bad-value',
      'A kit is a .pdf and its player an .html file, not {path}.',
      { path: quoted(file) },
      'out',
    );
  const pages = kitPages(plan, coverTitle(plan.solution));
  return pdfParts(pages, { title: `Kit for ${titleOf(plan.solution)}`, tour: embedded(plan.solution) });
}

/** Writes the kit to each `.pdf` and the winding player to each `.html`, and returns the kit's figures. */
export async function writeKit(
  solution: Solution,
  files: readonly string[],
  options: KitOptions,
  guard = new FileGuard(),
): Promise<KitPlan> {
  const plan = breakable(10 * solution.visited, () => planKit(solution, options));
  const contents = files.map((file) => kitParts(plan, file));
  guard.keeps(plan.solution);
  for (const file of await guard.writesAll(files)) await writeAtomically(file, contents[files.indexOf(file)]);
  return plan;
}
