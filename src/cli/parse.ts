import { existsSync, readFileSync } from 'node:fs';
import yargs, { type Argv } from 'yargs';
import { checked, type Group, type Option } from '../model/options/option.js';
import { PATTERN } from '../model/options/search.js';
import { sampleMaskPath } from '../model/samples.js';
import { packaged } from '../node/packages.js';
import { badInput, InputError } from '../support/errors.js';
import { kebabCase } from '../support/names.js';
import { closestWord } from '../support/spelling.js';
import { quoted } from '../support/words.js';
import { type Command, optionsOf } from './command.js';

export type Parsed = { command: Command; operands: string[]; given: object } | { text: string };

function helpFor({ help, kind, default: usual }: Option, flag: string): string {
  if (kind.takes === 'switch') return usual === true ? `${help}; --no-${flag} does not` : help;
  return `${help}${kind.choices ? `: ${kind.choices.join(', ')}` : ''}${usual && usual !== '0' ? ` (${usual})` : ''}`;
}

function declare(parser: Argv, { name, operands, summary, groups, unlisted = {}, epilogue, examples }: Command): Argv {
  const line = ['$0', ...(name === '$0' ? [] : [name]), ...operands.map((operand) => `<${operand}>`), '[flags]'].join(
    ' ',
  );
  const shown = examples.map(([words, effect]) => `# ${effect}\ntour-art ${words}`);
  parser.usage([line, '', summary, '', 'Examples:', ...shown].join('\n'));
  if (epilogue) parser.epilogue(epilogue);
  const listed = Object.assign({}, ...Object.values(groups));
  for (const [heading, group] of Object.entries({ ...groups, '': unlisted })) {
    for (const [key, option] of Object.entries(group)) {
      if (!heading && key in listed) continue;
      const flag = kebabCase(key);
      const type =
        option.kind.takes === 'switch' ? ({ type: 'boolean' } as const) : ({ type: 'string', nargs: 1 } as const);
      parser.option(flag, {
        ...type,
        alias: option.alias,
        describe: helpFor(option, flag),
        group: `${heading}:`,
        global: false,
        hidden: !heading,
      });
    }
  }
  return parser;
}

function seeHelp({ name }: Command): string {
  return `See "tour-art ${name === '$0' ? 'help all' : `${name} --help`}".`;
}

/** yargs says what it could not parse, and this adds the remedy. */
function usageError(complaint: string, command: Command): InputError {
  const bare = /^Not enough arguments following: (.*)/.exec(complaint)?.[1];
  if (bare)
    return badInput('missing', '{flag} needs a value. {help}', {
      flag: `${bare.length > 1 ? '--' : '-'}${bare}`,
      help: seeHelp(command),
    });
  const unknown = /^Unknown arguments?: ([^,]*)/.exec(complaint)?.[1];
  if (unknown === undefined) return new InputError(complaint);
  const meant = unknown.length > 2 && closestWord(unknown, Object.keys(optionsOf(command)).map(kebabCase));
  const flag = quoted(`${unknown.length > 1 ? '--' : '-'}${unknown}`);
  return badInput('bad-value', 'Unknown flag {flag}. {hint}', {
    flag,
    hint: meant ? `Did you mean --${meant}?` : seeHelp(command),
  });
}

/** A repeated flag counts as last given. */
function valuesIn(group: Group, argv: Readonly<Record<string, unknown>>, words: readonly string[]): object {
  const entries = Object.entries(group).map(([name, { kind }]) => {
    const flag = kebabCase(name);
    const all = [argv[flag] ?? []].flat();
    // yargs would read any other value of a switch as false.
    if (kind.takes === 'switch' && words.some((word) => new RegExp(`^--${flag}=(?!true$|false$)`).test(word)))
      throw badInput('bad-value', `[${name}] takes no value. Give it alone, or leave it out.`);
    if (kind.takes !== 'switch' && all.includes(false))
      throw badInput('bad-value', `[${name} false] is not a flag. Give [${name}] a value, or leave it out.`);
    return [name, kind.takes === 'list' && all.length > 0 ? all : all.at(-1)];
  });
  return checked(group, Object.fromEntries(entries));
}

function checkOperands(command: Command, operands: readonly string[], commands: readonly Command[]): void {
  const [word] = operands;
  const mayBeCommand =
    command.name === '$0' && /^[a-z]+$/i.test(word ?? '') && !existsSync(word) && !sampleMaskPath(word);
  const meant =
    mayBeCommand &&
    closestWord(
      word,
      commands.map(({ name }) => name),
    );
  if (meant)
    throw badInput('bad-value', '{word} is not a command or a file. Did you mean "tour-art {meant}"?', {
      word: quoted(word),
      meant,
    });
  const extra = operands[command.operands.length];
  if (extra !== undefined)
    throw badInput('bad-value', 'Unexpected {word}. Put a name with spaces in quotes. {help}', {
      word: quoted(extra),
      help: seeHelp(command),
    });
}

/** The flags whose values have commas. */
const LISTS = /^--(gradient|palette|pens|threads|pattern|layers|piece|start|end|cent(er|re)|crop|subject|format)$/;

/** Some versions of PowerShell hand `a,b` over as two words. A word that could be a board or a tour is left alone. */
function rejoined(typed: readonly string[], commands: readonly Command[]): string[] {
  const options: Group = Object.assign({}, ...commands.map(optionsOf).reverse(), { centre: PATTERN.center });
  const fits = (flag: string, parts: readonly string[]): boolean => {
    try {
      return options[flag.slice(2)].kind.parse(parts.join(','), '') !== undefined;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  };
  const isPart = (word?: string): boolean =>
    word !== undefined && !/^-|^[0-9a-f]{3,16}$/i.test(word.replace(/^\d{3}$/, '0')) && !existsSync(word);
  const words = [...typed];
  for (let at = 0; at < words.length; at++) {
    if (!LISTS.test(words[at]) || !isPart(words[at + 2]) || /[, ]/.test(words[at + 1])) continue;
    let end = at + 2;
    while (isPart(words[end])) end++;
    while (end > at + 2 && !fits(words[at], words.slice(at + 1, end))) end--;
    words.splice(at + 1, end - at - 1, words.slice(at + 1, end).join(','));
  }
  return words;
}

/** The first of the commands is the default. */
export function parse(typed: readonly string[], commands: readonly Command[]): Parsed {
  const isHelp = typed.length === 0 || /^(help|--help|-h)$/.test(typed[0]);
  const isFullHelp = isHelp && typed[1] === 'all';
  const words = isHelp ? [...typed.slice(1, isFullHelp ? 1 : 2), '--help'] : rejoined(typed, commands);
  let command = commands[0];
  const shown = isFullHelp ? command : { ...command, ...command.brief, unlisted: optionsOf(command) };
  const parser = declare(yargs().scriptName('tour-art').locale('en'), shown)
    .parserConfiguration({
      'camel-case-expansion': false,
      'dot-notation': false,
      'parse-positional-numbers': false,
      'nargs-eats-options': true,
    })
    .strictOptions()
    .alias('help', 'h')
    .version(JSON.parse(readFileSync(packaged('package.json'), 'utf8')).version)
    .wrap(Math.min(120, process.stdout.columns || 120))
    .fail((complaint) => {
      throw usageError(complaint, command);
    });
  for (const other of commands.slice(1)) {
    parser.command(other.name, other.summary, (inner) => {
      command = other;
      return declare(inner, other).strictOptions();
    });
  }
  let text = '';
  const argv = parser.parseSync(words, {}, (_error, _argv, output) => {
    text = output;
  });
  if (text) return { text: text.replace(/ *\[(boolean|string)\]$/gm, '').replace(/\n{3,}/g, '\n\n') };
  const operands = argv._.map(String).slice(command === commands[0] ? 0 : 1);
  checkOperands(command, operands, commands);
  return { command, operands, given: valuesIn(optionsOf(command), argv, words) };
}
