import { embedded } from '../formats/embed.js';
import type { Encoders } from '../formats/format.js';
import { pdfParts } from '../formats/pdf/document.js';
import { titleOf } from '../formats/picture.js';
import { escapeXml } from '../formats/svg.js';
import { FONTS, lacks, loadFonts } from '../mask/lettering/fonts.js';
import { type Artwork, nameOf } from '../model/artwork.js';
import type { Chunks } from '../support/chunks.js';
import { badInput } from '../support/errors.js';
import { commandVoice, shellWord } from '../support/flags.js';
import type { Voice } from '../support/messages.js';
import { extensionOf } from '../support/names.js';
import { quoted } from '../support/words.js';
import { plainLetters } from '../support/writing.js';
import { kitPages } from './pages.js';
import { type KitPlan, threadNameOf } from './plan.js';
import type { PlayerData } from './player/data.js';

async function* playerParts(plan: KitPlan, { asset }: Encoders): AsyncGenerator<string> {
  const {
    solution: artwork,
    tour: { strings },
    strings: planned,
  } = plan;
  const assetText = async (name: string): Promise<string> =>
    new TextDecoder().decode(await asset(`dist/assets/${name}`));
  const { board, hash } = artwork;
  const data: PlayerData = {
    hash,
    width: board.width,
    height: board.height,
    strings: strings.map(({ closed, cells }, index) => {
      const name = threadNameOf(plan, index);
      return { closed, cells: [...cells], ...(name && { thread: { color: planned[index].color, name } }) };
    }),
  };
  const parts: Record<string, string> = {
    title: escapeXml(nameOf(artwork) ?? 'Tour'),
    script: `<script id="tour" type="application/json">${JSON.stringify(data)}</script><script>${await assetText('player.js')}</script>`,
  };
  // One pass, so that a name cannot pose as a slot.
  yield (await assetText('player.html')).replace(/%(title|script)%/g, (_, slot: string) => parts[slot]);
}

async function coverTitle(artwork: Artwork, { asset }: Encoders): Promise<string> {
  const name = plainLetters(nameOf(artwork) ?? '').replace(/\p{Cc}/gu, ' ');
  const font = /^[ -~]*$/.test(name) ? undefined : (await loadFonts(asset, [FONTS.bold])).packaged(FONTS.bold);
  return (
    [...name]
      .filter((letter) => !font || !lacks(font, letter))
      .slice(0, 60)
      .join('')
      .trim() || 'Tour'
  );
}

async function* kitPdfParts(plan: KitPlan, encoders: Encoders, voice: Voice): AsyncGenerator<Uint8Array> {
  const { solution } = plan;
  const tour = (): string => embedded(solution, encoders);
  const pages = kitPages(plan, await coverTitle(solution, encoders), voice);
  yield* pdfParts(pages, { title: `Kit for ${titleOf(solution)}`, tour, encoders });
}

/** The PDF carries its artwork, so a command that names it works whether or not the piece was ever saved. */
const voiceFor = (file: string): Voice => commandVoice(shellWord(file.replace(/^.*[/\\]/, '')));

/** The PDF or the winding player, by the name's extension. `voice` words the advice on the cover. */
export function kitParts(plan: KitPlan, file: string, encoders: Encoders, voice = voiceFor(file)): Chunks {
  if (extensionOf(file) === 'html') return playerParts(plan, encoders);
  if (extensionOf(file) === 'pdf') return kitPdfParts(plan, encoders, voice);
  throw badInput(
    'bad-value',
    'A kit is a .pdf and its player an .html file, not {path}.',
    { path: quoted(file) },
    'out',
  );
}
