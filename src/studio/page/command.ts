import { kebabCase, stemFor } from '../../support/names.js';
import type { State } from './state.js';

function quoted(word: string): string {
  return /^[\w.,/:=+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

function flags(options: object): string[] {
  return Object.entries(options).flatMap(([name, value]) => {
    if (value === undefined || value === false || value === '') return [];
    return value === true ? [`--${kebabCase(name)}`] : [`--${kebabCase(name)}`, String(value)];
  });
}

/** A painted board, or a search that was cut short, can be had again only from the store. */
export function needsStore({ shape, standing }: State): boolean {
  return !shape || shape.painted || shape.source.kind === 'saved' || standing !== 'solved';
}

/** The command that makes the picture on the screen. */
export function commandFor(state: State): string {
  const { shape, search, solution, look, store, format } = state;
  if (!shape || !solution) return '';
  const { kind, name } = shape.source;
  const board =
    kind === 'text'
      ? ['--text', name.replaceAll('\n', '\\n')]
      : [kind === 'sample' ? `${name}.png` : name.replace(/^-/, './-')];
  const tour = needsStore(state)
    ? ['render', solution.hash]
    : [
        ...board,
        ...flags(shape.options),
        ...flags({ ...search, piece: search.piece === 'knight' ? undefined : search.piece }),
      ];
  const files = flags({
    out: `${stemFor(solution.board.name, solution.hash)}.${format}`,
    store: store === 'output' ? undefined : store,
  });
  return ['tour-art', ...tour, ...flags(look), ...files].map(quoted).join(' ');
}
