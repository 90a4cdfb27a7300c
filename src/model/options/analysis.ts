import type { Mask } from '../board.js';
import { RULES, WRAPPING } from './board.js';
import { NAMING, STORE } from './files.js';
import { decimal, fileOr, oneOf, onOff, seconds, text, whole } from './kinds.js';
import { type Group, only, type Situation } from './option.js';
import { RUNNING, SEARCH } from './search.js';

export const INSPECTING = {
  closed: { kind: onOff, default: true, help: 'Draw and mend for a closed tour, not an open one' },
  fix: { kind: text, help: 'Write a mask that has a complete tour, as .png, .txt or .csv' },
} as const satisfies Group;

export const ENUMERATING = {
  ...only(SEARCH, 'closed', 'start', 'order'),
  path: { kind: text, help: 'The opening of every tour, such as "a1 b3 c5"' },
  first: { kind: onOff, default: false, help: 'Only the first tour from each start' },
  reflect: {
    kind: onOff,
    default: false,
    help: 'SearchRequest one start of each symmetry class, and reflect its tours',
    noEffectReason: ({ closed, first }) => closed === true && !first && 'every closed tour is found from one start',
  },
  fewestExits: { kind: onOff, default: false, help: "Try moves by Warnsdorff's rule, with ties in their order" },
  prune: { kind: onOff, default: true, help: 'Skip hopeless branches, which the classic programs search too' },
  shard: { kind: text, help: 'Search only part I of N, as I/N' },
  resume: { kind: text, help: 'Go on from the position that a stopped search printed' },
} as const satisfies Group;

export const STREAMING = {
  limit: { kind: whole(1), help: 'Stop after this many tours' },
  ...RUNNING,
  timePerStart: { kind: seconds(), help: 'Go on to the next start after this long' },
  form: {
    kind: oneOf(['grid', 'names', 'pairs', 'none']),
    help: 'How to print each tour (as a grid)',
    noEffectReason: ({ json }) => json === true && '[json] has a form of its own',
  },
  save: { kind: onOff, default: false, help: 'Save each tour, and print its hash' },
  store: { ...STORE.store, noEffectReason: ({ save }) => !save && 'nothing is saved without [save]' },
  json: { ...STORE.json, help: 'Print a line of JSON for each tour' },
} as const satisfies Group;

const ifExact = ({ estimate }: Situation): string | false => !estimate && 'an exact count leaves nothing to chance';

export const COUNTING = {
  closed: SEARCH.closed,
  estimate: { kind: onOff, default: false, help: 'Estimate by sampling, with a standard error' },
  // An estimate's error comes from the spread of a hundred runs, each of one walk at least.
  samples: { kind: whole(100), help: 'Walks to sample; four times as many halve the error', noEffectReason: ifExact },
  seed: { ...SEARCH.seed, noEffectReason: ifExact },
  // Indices into the tables must stay within 32 bits.
  memory: {
    kind: decimal(1, 8000),
    default: 2000,
    help: 'Megabytes that an exact count may use',
    noEffectReason: ({ estimate }) => estimate === true && 'it limits an exact count, and this is an [estimate]',
  },
} as const satisfies Group;

const ifDeadEnd = ({ deadEnd }: Situation): string | false =>
  deadEnd === true && '[deadEnd] looks for just one walk that stops short';

export const STUDYING = {
  deadEnd: { kind: onOff, default: false, help: 'Find and save walks that obey the rule and still get stuck' },
  start: { ...SEARCH.start, help: 'Only this cell, not every one' },
  attempts: {
    kind: SEARCH.attempts.kind,
    help: 'Walks from each cell under each tie-break (1000; fewer on large boards)',
    noEffectReason: ifDeadEnd,
  },
  closed: { ...SEARCH.closed, help: 'Count only walks that close', noEffectReason: ifDeadEnd },
  ...only(SEARCH, 'order', 'seed'),
} as const satisfies Group;

export const FORMS = ['grid', 'names', 'pairs', 'numbers'] as const;
export type Form = (typeof FORMS)[number];

const ifSaved = ({ readAs }: Situation): string | false => readAs === 'saved' && 'a saved tour has its own';

export const VERIFYING = {
  form: { kind: oneOf(FORMS), help: 'How the tour is written (as it looks)', noEffectReason: ifSaved },
  board: {
    kind: fileOr<Mask>(),
    input: true,
    help: 'The board, such as 8x8 or a mask, where the tour does not show it',
    noEffectReason: ifSaved,
  },
  base: {
    kind: whole(0, 1),
    help: 'Whether coordinates and cell numbers count from 0 or 1',
    noEffectReason: ({ readAs }) =>
      readAs !== 'pairs' && readAs !== 'numbers' && 'this tour is written neither as pairs nor as cell numbers',
  },
  numbering: {
    kind: oneOf(['rows', 'columns']),
    help: 'Cell numbers run along rows from the top left, or up columns from a1',
    noEffectReason: ({ readAs }) => readAs !== 'numbers' && 'this tour is not written as cell numbers',
  },
  piece: { ...RULES.piece, noEffectReason: ifSaved },
  wrap: {
    ...WRAPPING.wrap,
    help: 'Moves may run through the left and right edges, or all four',
    noEffectReason: ifSaved,
  },
} as const satisfies Group;

export const VERIFY_FILES = {
  save: { kind: onOff, default: false, help: 'Save the tour, to draw or build it' },
  name: { ...NAMING.name, noEffectReason: ({ save }) => !save && 'nothing is saved without [save]' },
  ...STORE,
} as const satisfies Group;
