import { type Message, message } from '../../support/messages.js';
import type { Kind } from './kinds.js';

/** What is known about a run besides its options. A fact that is not known yet is absent. */
export interface Facts {
  /** What the board was read from. */
  readonly readFrom?: 'pixels' | 'cells' | 'lettering';
  /** The extensions of the files to be written. */
  readonly formats?: readonly string[];
  readonly islands?: number;
  readonly layers?: number;
  /** Whether a symmetry maps some island onto another. */
  readonly hasTwins?: boolean;
  readonly hasNails?: boolean;
  readonly hasLoops?: boolean;
  readonly hasGradient?: boolean;
  /** The form in which a pasted tour was read. */
  readonly readAs?: string;
}

/** The options of a run, and its facts. */
export type Situation = Facts & Readonly<Record<string, unknown>>;

/** All that is declared of an option. Its name is its key in its group. */
export interface Option<Out = unknown, In = Out> {
  readonly kind: Kind<Out, In>;
  readonly help: string;
  readonly default?: Out;
  /** Another name for its flag. */
  readonly alias?: string;
  /** Its control's name in the studio, where that is not its own name. */
  readonly label?: string;
  /** It names a file to read: no output may replace that, and the studio's page may not give it. */
  readonly input?: true;
  /** Why it has no effect in a situation, as a template; nothing where it has. */
  idle?(situation: Situation): string | false | undefined;
}

export type Group = Readonly<Record<string, Option>>;

type Parser<G extends Group, Name extends keyof G> = G[Name]['kind']['parse'];
type Defaulted<G extends Group> = { [Name in keyof G]: G[Name] extends { default: unknown } ? Name : never }[keyof G];

/** A group's options as a program may give them. */
export type Given<G extends Group> = { readonly [Name in keyof G]?: Parameters<Parser<G, Name>>[0] };

/** The same in their plain forms. */
export type Plain<G extends Group> = { readonly [Name in keyof G]?: ReturnType<Parser<G, Name>> };

export type Settled<G extends Group> = Plain<G> & Required<Pick<Plain<G>, Defaulted<G>>>;

function entriesIn(group: Group, given: object): [name: string, value: unknown][] {
  return Object.keys(group)
    .map((name): [string, unknown] => [name, (given as Situation)[name]])
    .filter(([, value]) => value !== undefined && value !== null);
}

/** Checks those of some options that belong to a group, and leaves out the rest. */
export function checked<G extends Group>(group: G, given: object): Plain<G> {
  return Object.fromEntries(
    entriesIn(group, given).map(([name, value]) => [name, group[name].kind.parse(value, name)]),
  ) as Plain<G>;
}

/** Checks a group's options, and fills in its defaults. */
export function settled<G extends Group>(group: G, given: object): Settled<G> {
  const defaults = Object.entries(group).flatMap(([name, option]) =>
    'default' in option ? [[name, option.default]] : [],
  );
  return { ...Object.fromEntries(defaults), ...checked(group, given) };
}

/** Checks a group's options, and keeps those that differ from their defaults, so that one choice has one form. */
export function chosen<G extends Group>(group: G, given: object): Plain<G> {
  const entries = Object.entries(checked(group, given));
  return Object.fromEntries(entries.filter(([name, value]) => value !== group[name].default)) as Plain<G>;
}

export function noEffect(option: string, why: string): Message {
  return message('no-effect', `[${option}] has no effect: ${why}.`);
}

/** A notice for each chosen option that has no effect. `context` holds the facts, and options chosen elsewhere. */
export function idleAmong(group: Group, given: object, context: Facts | Situation = {}): Message[] {
  return Object.keys(chosen(group, given)).flatMap((name) => {
    const why = group[name].idle?.({ ...given, ...context });
    return why ? [noEffect(name, why)] : [];
  });
}

export function only<G extends Group, Name extends keyof G>(group: G, ...names: Name[]): Pick<G, Name> {
  return Object.fromEntries(names.map((name) => [name, group[name]])) as Pick<G, Name>;
}

/** A group's options as the command line gives them: checked, and with a path wherever a file is named. */
export type Flags<G extends Group> = {
  readonly [Name in keyof G]?: G[Name] extends { input: true } ? string : Plain<G>[Name];
};
