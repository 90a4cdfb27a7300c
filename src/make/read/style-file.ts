import type { StyleOptions } from '../../model/look/look.js';
import { colors } from '../../model/options/kinds.js';
import { LOOK } from '../../model/options/look.js';
import type { Option } from '../../model/options/option.js';
import { decodeText } from '../../support/decode-text.js';
import { badInput } from '../../support/errors.js';
import type { InputFile } from '../../support/input-file.js';
import type { Figures } from '../../support/messages.js';
import { camelCase } from '../../support/names.js';
import { closestWord } from '../../support/spelling.js';
import { parseJson } from '../../support/text.js';
import { quoted } from '../../support/words.js';

const KEYS = Object.keys(LOOK);

/** Reads a JSON file of a look's options. Keys may be written as flags (`line-width`) or as in the library (`lineWidth`). */
export function styleIn({ path, bytes, resolve }: InputFile): StyleOptions {
  const refuse = (template: string, figures?: Figures): never => {
    throw badInput('unreadable', `{path} ${template}`, { ...figures, path: quoted(path) }, 'style');
  };
  const text = decodeText(bytes)?.text;
  let parsed: unknown;
  try {
    parsed = parseJson(text ?? '');
  } catch (error) {
    refuse('is not valid JSON ({why}). Check its quotes and commas.', {
      why: (error as Error).message.replace(/\s+/g, ' '),
    });
  }
  if (!parsed || typeof parsed !== 'object' || Array.isArray(parsed))
    return refuse('is not a style. Write an object such as {example}.', {
      example: '{"style": "gold", "lineWidth": "1mm"}',
    });
  const entries = Object.entries(parsed).map(([written, value]) => {
    const key = camelCase(written);
    const option: Option | undefined = KEYS.includes(key) ? LOOK[key as keyof typeof LOOK] : undefined;
    if (!option) {
      const meant = closestWord(key, KEYS);
      const hint = meant ? `Did you mean "${meant}"?` : `The keys are ${KEYS.join(', ')}.`;
      return refuse('has the unknown key {key}. {hint}', { key: quoted(written), hint });
    }
    const isList = option.kind === colors && Array.isArray(value) && value.every((item) => typeof item === 'string');
    if (typeof value === 'object' && !isList)
      refuse('gives {key} in a form that it cannot have. Give text, a number, true or false.', { key });
    return [
      key,
      option.input && key !== 'style' && !option.kind.choices?.includes(value as string)
        ? resolve(String(value))
        : value,
    ];
  });
  return Object.fromEntries(entries);
}
