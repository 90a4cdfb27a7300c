import { compare, type Specificity, selectorSpecificity } from '@csstools/selector-specificity';
import { compile } from 'css-select';
import { formatRgb, interpolate, parse } from 'culori';
import type { AnyNode, Element } from 'domhandler';
import type { Container, Root } from 'postcss';
import parseCss from 'postcss-safe-parser';
import selectorParser from 'postcss-selector-parser';
import parseValue from 'postcss-value-parser';

export type Declarations = Readonly<Record<string, string>>;

function declarationsOf({ nodes = [] }: Container, important: boolean): Declarations {
  return Object.fromEntries(
    nodes.flatMap((node) =>
      node.type === 'decl' && Boolean(node.important) === important ? [[node.prop, node.value.trim()]] : [],
    ),
  );
}

/** Gives the declarations that win for an element, from the style sheets and its own `style`. */
export function cascadeOf(sheets: readonly string[]): (element: Element) => Declarations {
  const rules: { block: Container; matches: (element: Element) => boolean; weight: Specificity }[] = [];
  (parseCss(sheets.join('\n')) as Root).walkRules((block) => {
    // Paper shows a picture as a light screen does.
    if (block.parent?.type === 'atrule' && /dark/.test(block.parent.params)) return;
    for (const selector of block.selectors.map((each) => each.replaceAll(':host', ':root'))) {
      try {
        rules.push({
          block,
          matches: compile<AnyNode, Element>(selector, { xmlMode: true }),
          weight: selectorSpecificity(selectorParser().astSync(selector)),
        });
      } catch {
        // A browser too passes over a selector that it does not know.
      }
    }
  });
  rules.sort((a, b) => compare(a.weight, b.weight));
  return (element) => {
    const blocks = rules.filter(({ matches }) => matches(element)).map(({ block }) => block);
    if (element.attribs.style) blocks.push(parseCss(element.attribs.style) as Root);
    return Object.assign(
      {},
      ...[false, true].flatMap((important) => blocks.map((block) => declarationsOf(block, important))),
    );
  };
}

function colorOf(name: string, [space, ...parts]: readonly string[]): string | undefined {
  if (name !== 'color-mix') return formatRgb(parse(`${name}(${space})`));
  const [one, other] = parts
    .map((part) => /([\d.]+)%$/.exec(part)?.[1])
    .map((share) => (share ? Number(share) / 100 : undefined));
  const colors = parts.map((part) => part.replace(/\s+[\d.]+%$/, ''));
  return formatRgb(interpolate(colors, /srgb/.test(space) ? 'rgb' : 'oklab')(other ?? 1 - (one ?? 0.5)));
}

/** The functions that the renderer lacks. */
export const MODERN = /\b(var|oklch|oklab|lab|lch|color|color-mix|light-dark)\(/i;
/** Variables may name each other in a ring, or double at each step. */
const DEEPEST = 12;
const LONGEST = 10_000;

/** A value without the functions that the renderer lacks. What cannot be worked out is added to `unknown`. */
export function resolved(value: string, variables: Declarations, unknown: Set<string>, depth = 0): string {
  let length = 0;
  const inner = (text: string): string => resolved(text, variables, unknown, depth + 1);
  const evaluate = (name: string, [first, ...others]: readonly string[]): string | undefined => {
    if (name === 'light-dark') return inner(first);
    if (name === 'var')
      return (variables[first] ?? others[0]) === undefined ? undefined : inner(variables[first] ?? others.join(','));
    try {
      return colorOf(name, [first, ...others].map(inner));
    } catch {
      return undefined;
    }
  };
  return parseValue.stringify(parseValue(value).nodes, (node) => {
    if (node.type !== 'function' || !MODERN.test(`${node.value}(`) || depth >= DEEPEST || length > LONGEST)
      return undefined;
    const parts = [''];
    for (const part of node.nodes) {
      if (part.type === 'div' && part.value === ',') parts.push('');
      else parts[parts.length - 1] += parseValue.stringify(part);
    }
    const plain = evaluate(
      node.value.toLowerCase(),
      parts.map((part) => part.trim()),
    );
    if (plain === undefined) unknown.add(parseValue.stringify(node));
    length += plain?.length ?? 0;
    return plain ?? 'currentColor';
  });
}
