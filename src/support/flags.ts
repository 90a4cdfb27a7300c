import type { Deed, Voice } from './messages.js';
import { kebabCase } from './names.js';

/** The command's words. Advice about a tour names it as `tour`, so that it works as typed. */
export function commandVoice(tour = 'ID'): Voice {
  const deeds: Readonly<Record<Deed, string>> = {
    list: '"tour-art list"',
    render: '"tour-art render"',
    inspect: '"tour-art inspect"',
    mend: '"inspect --fix"',
    estimate: '--estimate',
    tauten: `tour-art render ${tour}`,
    portray: '--portrait',
    rename: '"tour-art rename"',
  };
  return {
    option: (name, value) =>
      `--${value === 'false' ? 'no-' : ''}${kebabCase(name)}${value === undefined || value === 'false' ? '' : ` ${value}`}`,
    deed: (name) => deeds[name],
  };
}
