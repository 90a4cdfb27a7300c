import { counted, grouped } from './words.js';

/** The kinds of thing that can be wrong, or worth knowing. docs/library.md lists them for programs. */
export type Code =
  | 'bad-value'
  | 'missing'
  | 'contradiction'
  | 'over-limit'
  | 'unsuitable'
  | 'unreadable'
  | 'unwritable'
  | 'damaged'
  | 'ambiguous'
  | 'not-found'
  | 'impossible'
  | 'no-effect'
  | 'adjusted'
  | 'left-out'
  | 'advice'
  | 'other';

export type Figures = Readonly<Record<string, string | number>>;

/**
 * An error or a notice as plain data, which the library, the command and the studio each put into their own words.
 *
 * In the template, `{limit}` is a figure, `{count cell}` a figure with its noun, `[cells]` an option,
 * `[solver repair]` an option with a value, and `<list>` something that the user can do.
 * A user's text is always a figure and never part of the template, so it stays text.
 */
export interface Message {
  readonly code: Code;
  /** The option that it is about. */
  readonly option?: string;
  readonly figures: Figures;
  readonly template: string;
}

export type ActionName = 'list' | 'render' | 'inspect' | 'mend' | 'estimate' | 'tauten' | 'portray' | 'rename';

/** How one front end names options and deeds. */
export interface Voice {
  option(name: string, value?: string): string;
  deed(name: ActionName): string;
}

const FUNCTIONS: Readonly<Record<ActionName, string>> = {
  list: 'listTours()',
  render: 'loadTour()',
  inspect: 'inspect()',
  mend: 'fix()',
  estimate: 'estimateTours()',
  tauten: 'reshape() with',
  portray: 'solvePortrait()',
  rename: 'renameArtwork()',
};

const LIBRARY: Voice = {
  option: (name, value) =>
    `\`${name}${value === undefined ? '' : `: ${/^(true|false|[\d.]+)$/.test(value) ? value : `'${value}'`}`}\``,
  deed: (name) => FUNCTIONS[name],
};

/** Unless another is named, a message is about the first option that it mentions. */
export function message(code: Code, template: string, figures: Figures = {}, about?: string): Message {
  return { code, option: about ?? /\[(\w+)/.exec(template)?.[1], figures, template };
}

export function worded({ template, figures }: Message, voice = LIBRARY): string {
  const figure = (name: string, noun?: string): string => {
    const value = figures[name];
    return typeof value !== 'number' ? value : noun ? counted(value, noun) : grouped(value);
  };
  return template.replace(
    /\{(\w+)(?: ([^}]+))?\}|\[(\w+)(?: ([^\]]+))?\]|<(\w+)>/g,
    (_, name, noun, option, value, deed) => {
      if (name) return figure(name, noun);
      if (deed) return voice.deed(deed);
      return voice.option(
        option,
        value?.replace(/\{(\w+)\}/g, (_all: string, inner: string) => figures[inner]),
      );
    },
  );
}

/** What a person should know about a result: as data, and as sentences in the library's words. */
export interface Noticed {
  readonly messages: readonly Message[];
  readonly notices: readonly string[];
}

export function noticed(all: readonly Message[]): Noticed {
  const distinct = new Map(all.map((each) => [worded(each), each]));
  return { messages: [...distinct.values()], notices: [...distinct.keys()] };
}

/** A finished sentence, which every voice leaves as it is. */
export function sentence(text: string): Message {
  return message('other', '{text}', { text });
}
