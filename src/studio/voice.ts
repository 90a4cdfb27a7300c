import { BOARD } from '../model/options/board.js';
import { KIT } from '../model/options/kit.js';
import { LOOK } from '../model/options/look.js';
import type { Group } from '../model/options/option.js';
import { PATTERN, SEARCH } from '../model/options/search.js';
import { commandVoice } from '../support/flags.js';
import { type Deed, type Message, type Voice, worded } from '../support/messages.js';
import { kebabCase } from '../support/names.js';

const NAMED: Group = { ...KIT, ...BOARD, ...SEARCH, ...PATTERN, ...LOOK };

/** What the studio calls an option's control. */
export function labelOf(name: string, group: Group = NAMED): string {
  return (
    group[name]?.label ??
    kebabCase(name)
      .replaceAll('-', ' ')
      .replace(/^./, (letter) => letter.toUpperCase())
  );
}

const DEEDS: Readonly<Record<Deed, string>> = {
  list: '“Saved tours”',
  render: '“Saved tours”',
  inspect: 'the Shape tab',
  mend: '“Fix for a complete tour”',
  estimate: 'an estimate',
  tauten: 'the setting',
  portray: commandVoice().deed('portray'),
  rename: '"tour-art rename"',
};

const STUDIO_VOICE: Voice = {
  option: (name, value) => `“${labelOf(name)}”${value === undefined ? '' : ` ${value === 'false' ? 'off' : value}`}`,
  deed: (name) => DEEDS[name],
};

/** A notice or an error in the studio's words. */
export function said(what: Message): string {
  return worded(what, STUDIO_VOICE);
}
