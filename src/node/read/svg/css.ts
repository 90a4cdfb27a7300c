import { formatRgb, interpolate, parse } from 'culori';

export type Declarations = Readonly<Record<string, string>>;

export function declarationsIn(block = ''): Declarations {
  const pairs = [...block.matchAll(/([\w-]+)\s*:\s*((?:[^;()]|\([^;]*\))*)/g)];
  return Object.fromEntries(pairs.map(([, name, value]) => [name, value.replace('!important', '').trim()]));
}

export interface Rule {
  /** The last part of its selector, which says what it is for. */
  readonly subject: string;
  readonly declarations: Declarations;
}

/** The rules of a style sheet as paper shows it: those for a dark screen are passed over. */
export function rulesIn(sheet: string): Rule[] {
  const plain = sheet.replace(/\/\*.*?\*\//gs, '').replace(/@media[^{]*dark[^{]*\{(?:[^{}]*\{[^{}]*\})*\s*\}/g, '');
  return plain.split('}').flatMap((rule) => {
    const [selectors = '', block] = rule.split('{').slice(-2);
    const declarations = declarationsIn(block);
    return selectors.split(',').map((selector) => ({
      subject:
        selector
          .trim()
          .split(/[\s>+~]+/)
          .at(-1) ?? '',
      declarations,
    }));
  });
}

/** The text between a function's brackets, cut at its own commas. */
function argumentsOf(call: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const mark of call.slice(call.indexOf('(') + 1, -1)) {
    depth += Number(mark === '(') - Number(mark === ')');
    if (mark === ',' && depth === 0) parts.push('');
    else parts[parts.length - 1] += mark;
  }
  return parts.map((part) => part.trim());
}

function colorOf(call: string): string | undefined {
  if (!/^color-mix/i.test(call)) return formatRgb(parse(call));
  const [space, ...parts] = argumentsOf(call);
  const [one, other] = parts
    .map((part) => /([\d.]+)%$/.exec(part)?.[1])
    .map((share) => (share ? Number(share) / 100 : undefined));
  const colors = parts.map((part) => part.replace(/\s+[\d.]+%$/, ''));
  return formatRgb(interpolate(colors, /srgb/.test(space) ? 'rgb' : 'oklab')(other ?? 1 - (one ?? 0.5)));
}

export const MODERN = /\b(var|oklch|oklab|lab|lch|color|color-mix|light-dark)\(/i;
/** Variables may name each other in a ring, or double at each step. */
const [DEEPEST, LONGEST] = [12, 10_000];

/** A value without the functions that the renderer lacks. What cannot be worked out is added to `unknown`. */
export function resolved(value: string, variables: Declarations, unknown: Set<string>, depth = 0): string {
  let [done, rest] = ['', value];
  for (
    let match = MODERN.exec(rest);
    match && depth < DEEPEST && (depth === 0 || done.length < LONGEST);
    match = MODERN.exec(rest)
  ) {
    let end = match.index + match[0].length;
    for (let open = 1; open > 0 && end < rest.length; end++)
      open += Number(rest[end] === '(') - Number(rest[end] === ')');
    const [call, name] = [rest.slice(match.index, end), match[1].toLowerCase()];
    const [first, ...others] = argumentsOf(call);
    const inner = (text: string): string => resolved(text, variables, unknown, depth + 1);
    let plain: string | undefined;
    if (name === 'light-dark') plain = inner(first);
    else if (name === 'var')
      plain = (variables[first] ?? others[0]) === undefined ? undefined : inner(variables[first] ?? others.join(','));
    else {
      try {
        plain = colorOf(`${name}(${inner(call.slice(match[0].length, -1))})`);
      } catch {}
    }
    if (plain === undefined) unknown.add(call);
    done += rest.slice(0, match.index) + (plain ?? 'currentColor');
    rest = rest.slice(end);
  }
  return done + rest;
}
