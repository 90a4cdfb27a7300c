import { inLook } from '../../model/artwork.js';
import { lookOf } from '../../model/look.js';
import { LETTERING, READING, RULES } from '../../model/options/board.js';
import { FILES } from '../../model/options/files.js';
import { LOOK } from '../../model/options/look.js';
import { chosen, type Group } from '../../model/options/option.js';
import { PATTERN, SEARCH } from '../../model/options/search.js';
import { kebabCase, stemFor } from '../../support/names.js';
import type { State } from './state.js';

function quoted(word: string): string {
  return /^[\w.,/:=+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

function flags(group: Group, options: object): string[] {
  const given = chosen(group, options);
  return Object.keys(options).flatMap((name) => {
    const value = given[name];
    if (value === undefined) return [];
    return typeof value === 'boolean'
      ? [`--${value ? '' : 'no-'}${kebabCase(name)}`]
      : [`--${kebabCase(name)}`, String(value)];
  });
}

/** A painted board, a search that was cut short, or a look with a photograph can be had again only from the store. */
export function needsStore({ shape, standing, look }: State): boolean {
  return !shape || shape.painted || shape.source.kind === 'saved' || standing !== 'solved' || look.photo !== undefined;
}

/** The command that makes the picture on the screen. */
export function commandFor(state: State): string {
  const { shape, search, solution, look, store, format } = state;
  if (!shape || !solution) return '';
  const { kind, name } = shape.source;
  const board =
    kind === 'text'
      ? flags(LETTERING, { text: name.replaceAll('\n', '\\n') })
      : [kind === 'sample' ? `${name}.png` : name.replace(/^-/, './-')];
  const tour = needsStore(state)
    ? ['render', inLook(solution, lookOf(look)).id]
    : [
        ...board,
        ...flags(READING, shape.options),
        ...flags({ ...RULES, ...SEARCH, ...PATTERN }, search),
        ...flags(LOOK, look),
      ];
  const files = flags(FILES, { out: `${stemFor(solution.board.name, solution.hash)}.${format}`, store });
  return ['tour-art', ...tour, ...files].map(quoted).join(' ');
}
