import { existsSync, readFileSync } from 'node:fs';
import yargs, { type Argv } from 'yargs';
import { packaged } from '../node/assets.js';
import { samplePath } from '../node/read/masks.js';
import { InputError } from '../support/errors.js';
import { camelCase, kebabCase } from '../support/names.js';
import { closestWord } from '../support/spelling.js';
import { quoted } from '../support/words.js';
import { type Command, type Flags, valuesFor } from './command.js';

export type Parsed = { command: Command; operand?: string; given: object } | { text: string };

const flagsOf = ({ groups }: Command): Flags => Object.assign({}, ...Object.values(groups));

function declare(parser: Argv, { groups }: Command): Argv {
  for (const [heading, flags] of Object.entries(groups)) {
    for (const [name, { takes, help, alias }] of Object.entries(flags)) {
      const type = takes === 'switch' ? ({ type: 'boolean' } as const) : ({ type: 'string', nargs: 1 } as const);
      parser.option(kebabCase(name), { ...type, alias, describe: help, group: `${heading}:` });
    }
  }
  return parser;
}

async function helpFor(command: Command, commands: readonly Command[]): Promise<string> {
  const usage = ({ name, operand }: Command): string =>
    ['tour-art', name !== '$0' && name, operand && `<${operand}>`].filter(Boolean).join(' ');
  const others = commands
    .filter(({ name }) => name !== '$0')
    .map((other) => `  ${usage(other).padEnd(30)}${other.summary}`);
  const head = [
    `${usage(command)} [flags]`,
    '',
    command.summary,
    ...(command.name === '$0' ? ['', 'Other commands, each with its own --help:', ...others] : []),
  ];
  const parser = declare(yargs([]).locale('en'), command);
  const help = await parser.wrap(Math.min(120, process.stdout.columns || 120)).getHelp();
  const flags = help
    .replace(/ *\[(boolean|string)\]$/gm, '')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
  const examples = command.examples.map(([words, effect]) => `  # ${effect}\n  tour-art ${words}`);
  return [...head, '', 'Examples:', ...examples, '', flags].join('\n');
}

function refuseMistypedCommand(word: string | undefined, commands: readonly Command[]): void {
  if (!word || !/^[a-z]+$/i.test(word) || existsSync(word) || samplePath(word)) return;
  const meant = closestWord(
    word,
    commands.map(({ name }) => name),
  );
  if (meant) throw new InputError(`${quoted(word)} is not a command or a file. Did you mean "tour-art ${meant}"?`);
}

export async function parse(words: readonly string[], commands: readonly Command[]): Promise<Parsed> {
  const named = (word: string | undefined): Command | undefined => commands.find(({ name }) => name === word);
  if (words.length === 0 || words[0] === 'help')
    return { text: await helpFor(named(words[1]) ?? commands[0], commands) };
  const operandsAndFlags = (command: Command): Record<string, unknown> & { _: unknown[] } =>
    declare(yargs([...words]), command)
      .help(false)
      .version(false)
      .detectLocale(false)
      .option('help', { type: 'boolean', alias: 'h' })
      .option('version', { type: 'boolean' })
      .parserConfiguration({
        'camel-case-expansion': false,
        'dot-notation': false,
        'parse-positional-numbers': false,
        'nargs-eats-options': true,
      })
      .fail((message) => {
        throw new InputError(
          message.replace(/^Not enough arguments following: (.*)/, '--$1 needs a value. See --help.'),
        );
      })
      .parseSync();
  let command = named(words[0]) ?? commands[0];
  let parsed = operandsAndFlags(command);
  // Flags may come before the command's name.
  const later = named(String(parsed._[0]));
  if (later && later !== command) [command, parsed] = [later, operandsAndFlags(later)];
  if (parsed.help) return { text: await helpFor(command, commands) };
  if (parsed.version) return { text: JSON.parse(readFileSync(packaged('package.json'), 'utf8')).version };

  const operands = parsed._.map(String).slice(command.name === '$0' ? 0 : 1);
  if (command.name === '$0') refuseMistypedCommand(operands[0], commands);
  const flags = flagsOf(command);
  const known = Object.entries(flags).flatMap(([name, { alias }]) => [kebabCase(name), ...(alias ? [alias] : [])]);
  const help = `See "tour-art ${command.name === '$0' ? '' : `${command.name} `}--help".`;
  const unknown = Object.keys(parsed).find((flag) => !['_', '$0', ...known].includes(flag));
  if (unknown !== undefined) {
    const meant = unknown.length > 2 && closestWord(unknown, known);
    throw new InputError(
      `Unknown flag ${quoted(`${unknown.length > 1 ? '--' : '-'}${unknown}`)}. ${meant ? `Did you mean --${meant}?` : help}`,
    );
  }
  // yargs would read any other value of a switch as false.
  const misused = words
    .map((word) => /^--([\w-]+)=(?!true$|false$)/.exec(word)?.[1])
    .find((flag) => flag && flags[camelCase(flag)]?.takes === 'switch');
  if (misused) throw new InputError(`--${misused} takes no value. Give it alone, or leave it out.`);
  const extra = operands[command.operand ? 1 : 0];
  if (extra !== undefined)
    throw new InputError(`Unexpected ${quoted(extra)}. Put a name with spaces in quotes. ${help}`);
  return { command, operand: operands[0], given: valuesFor(flags, parsed) };
}
