import { oneOf } from '../../model/options/kinds.js';
import { checked, type Group, type Plain } from '../../model/options/option.js';
import type { Chunks } from '../../support/chunks.js';
import { badInput } from '../../support/errors.js';

export interface Reply {
  readonly type: string;
  readonly body: Chunks;
}

export interface Call {
  /** The method and the path. */
  readonly name: string;
  readonly query: URLSearchParams;
  readonly body: Buffer;
  readonly store: string;
}

export const json = (value: unknown): Reply => ({ type: 'application/json', body: [JSON.stringify(value)] });

function optionsIn({ query }: Call): Record<string, unknown> {
  try {
    return { ...JSON.parse(query.get('options') ?? '{}') };
  } catch {
    throw badInput('bad-value', 'The options are not valid JSON. Reload the page.');
  }
}

/** An option that names a file would be a path on this machine, so only its own choices pass. */
export function picked<G extends Group>(call: Call, group: G): Plain<G> {
  const entries = Object.entries(optionsIn(call)).flatMap(([name, value]) => {
    const choices = group[name]?.kind?.choices;
    if (!group[name]?.input) return [[name, value]];
    return choices && value !== null ? [[name, oneOf(choices).parse(value as string, name)]] : [];
  });
  return checked(group, Object.fromEntries(entries));
}
