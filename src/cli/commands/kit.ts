import { join } from 'node:path';
import type { KitPlan } from '../../kit/plan.js';
import { shoppingRows } from '../../kit/shopping.js';
import { type Artwork, nameOf } from '../../model/artwork.js';
import { KIT, KIT_FILES } from '../../model/options/kit.js';
import { type Flags, noEffectNotices } from '../../model/options/option.js';
import type { FileGuard } from '../../node/files/guard.js';
import { DEFAULT_STORE, tourPath } from '../../node/store/folder.js';
import { commandVoice, shellWord } from '../../support/flags.js';
import { noticed, worded } from '../../support/messages.js';
import { extensionOf, stemFor } from '../../support/names.js';
import type { Command } from '../command.js';
import { storedFrom } from '../inputs.js';
import { writeDefault } from '../outputs.js';
import { EXIT, fields, notify, print, printable, printJson } from '../terminal.js';

type KitFlags = Flags<typeof KIT & typeof KIT_FILES>;
type Written = { plan: KitPlan; files: string[] };

const playerBeside = (pdf: string): string => pdf.replace(/\.pdf$/i, '-player.html');

async function writeNamed(artwork: Artwork, given: KitFlags, guard: FileGuard): Promise<Written> {
  const { writeKit } = await import('../../node/library/kit.js');
  const files = [...new Set(given.out)];
  const pdf = files.find((name) => extensionOf(name) === 'pdf');
  if (pdf && !files.some((name) => extensionOf(name) === 'html')) files.push(playerBeside(pdf));
  return { plan: await writeKit(artwork, files, given, guard), files };
}

async function writeUsual(artwork: Artwork, given: KitFlags): Promise<Written> {
  const { kitFileParts, writeKit } = await import('../../node/library/kit.js');
  const plan = await writeKit(artwork, [], given);
  const usual = join(given.store ?? DEFAULT_STORE, `${stemFor(nameOf(artwork), artwork.hash)}-kit.pdf`);
  const pdf = await writeDefault(usual, kitFileParts(plan, usual));
  return { plan, files: [pdf, await writeDefault(playerBeside(pdf), kitFileParts(plan, playerBeside(pdf)))] };
}

async function run([tour]: readonly string[], given: KitFlags, guard: FileGuard): Promise<number> {
  const { solution: plain, styled, file } = storedFrom(tour, 'kit 9f2c --width 60cm', given, guard);
  const solution = styled ? { ...styled, ...noticed(plain.messages) } : plain;
  const { id, hash } = solution;
  const { plan, files } = await (given.out ? writeNamed : writeUsual)(solution, given, guard);
  const [pdf, player] = [/\.pdf$/i, /\.html$/i].map((extension) => files.find((name) => extension.test(name)));
  // The advice must work as typed, also for a tour from elsewhere.
  const voice = commandVoice(
    file === tourPath(hash) ? hash : file === tourPath(hash, undefined, id) ? id : shellWord(file),
  );
  const warnings = plan.messages.map((warning) => worded(warning, voice));
  const unused = noEffectNotices(KIT, given, {
    hasPdf: pdf !== undefined,
    outline: plan.style.outline !== undefined,
  });
  notify(...solution.messages, ...guard.messages, ...unused, ...warnings.map((warning) => `Warning: ${warning}`));
  if (given.json) {
    const { pitch, leastPitch, margin, left, top, boardWidth, boardHeight, hours } = plan;
    const thread = plan.strings.map(({ need }) => need);
    printJson({
      id,
      hash,
      nails: plan.nails,
      unit: 'mm',
      pitch,
      leastPitch,
      margin,
      left,
      top,
      boardWidth,
      boardHeight,
      thread,
      colors: plan.colors,
      hours,
      warnings,
      files: { kit: pdf, player },
    });
  } else {
    const written = files.map((name): [string, string] => [/\.pdf$/i.test(name) ? 'Kit' : 'Player', name]);
    print(printable(`Kit for ${nameOf(solution) ?? 'tour'} ${hash}`), ...fields([...shoppingRows(plan), ...written]));
  }
  return EXIT.done;
}

export const kitCommand: Command = {
  name: 'kit',
  operands: ['tour'],
  summary: "Write the maker's kit: shopping list, template, steps and winding player",
  groups: { Kit: KIT, Files: KIT_FILES },
  examples: [
    ['kit 9f2c --width 60cm', 'A piece 60 cm wide, on A4'],
    ['kit 9f2c --board 60x40cm', 'Centred on a board from the shop'],
    ['kit 9f2c --pitch 3/4in --paper Letter', 'In inches'],
  ],
  run,
};
