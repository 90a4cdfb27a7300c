import type { Group } from '../model/options/option.js';
import type { FileGuard } from '../node/files/guard.js';
import { badInput } from '../support/errors.js';

export interface Command {
  /** The default command's name is `$0`. */
  readonly name: string;
  /** The names of the words that it takes. */
  readonly operands: readonly string[];
  readonly summary: string;
  /** Its options, under their headings in the help. */
  readonly groups: Readonly<Record<string, Group>>;
  /** Options that it takes and its help leaves out, and the help's last line. */
  readonly unlisted?: Group;
  readonly epilogue?: string;
  /** For the default command: what the first page of help shows of all that. */
  readonly brief?: Pick<Command, 'groups' | 'examples' | 'epilogue'>;
  readonly examples: readonly (readonly [words: string, effect: string])[];
  /** Returns the exit status. The guard is to be told of every file that the run reads. */
  readonly run: (operands: readonly string[], given: never, guard: FileGuard) => Promise<number>;
}

export function optionsOf({ groups, unlisted }: Command): Group {
  return Object.assign({}, unlisted, ...Object.values(groups));
}

export function required(operand: string | undefined, what: string, example: string): string {
  if (!operand) throw badInput('missing', 'Name {what}, as in: tour-art {example}', { what, example });
  return operand;
}
