import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { kitPages } from '../../kit/pages.js';
import { type KitOptions, type KitPlan, planKit } from '../../kit/plan.js';
import type { PlayerData } from '../../kit/player/data.js';
import type { Solution } from '../../model/solution.js';
import { styleOf } from '../../render/style.js';
import { escapeXml } from '../../render/svg.js';
import { InputError } from '../../support/errors.js';
import { quoted } from '../../support/words.js';
import { FONTS, packaged } from '../assets.js';
import { type Chunks, prepareOutput, writeAtomically } from '../files.js';
import { lacks, openFont, plainLetters } from '../read/fonts.js';
import { embedded } from '../store/embed.js';
import { titleOf } from './formats.js';
import { pdfParts } from './pdf.js';

function playerHtml({ board, hash, strings }: Solution): string {
  const data: PlayerData = {
    hash,
    width: board.width,
    height: board.height,
    strings: strings.map(({ closed, cells }) => ({ closed, cells: [...cells] })),
  };
  const parts: Record<string, string> = {
    title: escapeXml(board.name ?? 'Tour'),
    script: `<script id="tour" type="application/json">${JSON.stringify(data)}</script><script>${readFileSync(packaged('dist/assets/player.js'), 'utf8')}</script>`,
  };
  // One pass, so that a name cannot pose as a slot.
  return readFileSync(packaged('dist/assets/player.html'), 'utf8').replace(
    /%(title|script)%/g,
    (_, slot: string) => parts[slot],
  );
}

function coverTitle({ board }: Solution): string {
  const name = plainLetters(board.name ?? '').replace(/\p{Cc}/gu, ' ');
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
export function kitParts(plan: KitPlan, file: string, { style, color, palette }: KitOptions): Chunks {
  const extension = extname(file).toLowerCase();
  if (extension === '.html') return [playerHtml(plan.solution)];
  if (extension !== '.pdf') throw new InputError(`A kit is a .pdf and its player an .html file, not ${quoted(file)}.`);
  const pages = kitPages(plan, styleOf({ style, color, palette }), coverTitle(plan.solution));
  return pdfParts(pages, { title: `Kit for ${titleOf(plan.solution)}`, tour: embedded(plan.solution) });
}

/** Writes the kit to each `.pdf` and the winding player to each `.html`, and returns the kit's figures. */
export async function writeKit(solution: Solution, files: readonly string[], options: KitOptions): Promise<KitPlan> {
  const plan = planKit(solution, options);
  const contents = files.map((file) => kitParts(plan, file, options));
  files.forEach(prepareOutput);
  for (const [index, file] of files.entries()) await writeAtomically(file, contents[index]);
  return plan;
}
