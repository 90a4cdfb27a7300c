// The renderer draws plain text in the fonts of this machine, and no other kind.

import { type Message, message } from '../../../support/messages.js';
import { quoted } from '../../../support/words.js';
import { canvas } from '../../packages.js';

/** What an SVG's text needs that the renderer lacks. */
export interface TextNeeds {
  readonly kinds: Set<'flowed text' | 'text on a path'>;
  /** The first choice of font of each text. */
  readonly families: Set<string>;
}

const GENERIC = /^(sans|sans-serif|serif|monospace|cursive|fantasy|system-ui|inherit|ui-.*|-.*)?$/i;

export function firstFamilyIn(list = ''): string {
  return list
    .replace(/&(quot|apos|#39);|["']/g, '')
    .split(',')[0]
    .trim();
}

export function textNotices({ kinds, families }: TextNeeds, label: string): Message[] {
  const remedy = 'Convert the text to paths: in Inkscape, with Path > Object to Path.';
  const named = [...families].filter((family) => !GENERIC.test(family));
  const installed = named.length > 0 ? canvas().GlobalFonts.families.map(({ family }) => family.toLowerCase()) : [];
  const missing = named.filter((family) => !installed.includes(family.toLowerCase()));
  return [
    ...[...kinds].map((kind) =>
      message('left-out', `{label} has {kind}, which cannot be drawn and is left out. ${remedy}`, { label, kind }),
    ),
    ...missing.map((family) =>
      message('adjusted', `{label} uses the font {family}, which is not installed, so another stands in. ${remedy}`, {
        label,
        family: quoted(family),
      }),
    ),
  ];
}
