import { messageOf } from '../../support/errors.js';
import { type Message, message } from '../../support/messages.js';
import type { MakeOptions } from '../request.js';

const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\p{Emoji_Modifier}|\u20e3/u;

/** Where a request failed for emoji that its font lacks: the request without them, and a notice. */
export function withoutMissingEmoji<Options extends Pick<MakeOptions, 'caption' | 'text'>>(
  options: Options,
  error: unknown,
): { options: Options; notice: Message } | undefined {
  const { option, figures } = messageOf(error);
  if ((option !== 'caption' && option !== 'text') || typeof figures?.missing !== 'string') return undefined;
  const { missing } = figures;
  const isLost = (sign: string): boolean => EMOJI.test(sign) && [...sign].some((part) => missing.includes(part));
  const signs = Array.from(new Intl.Segmenter().segment(options[option] ?? ''), ({ segment }) => segment);
  const lost = signs.filter(isLost);
  if (lost.length === 0) return undefined;
  const kept = signs
    .filter((sign) => !isLost(sign))
    .join('')
    .replace(/ {2,}/g, ' ')
    .replace(/^ | $/gm, '');
  const template = 'Left out the emoji {emoji}, which the font does not have.';
  return {
    options: { ...options, [option]: kept },
    notice: message('left-out', template, { emoji: [...new Set(lost)].join(' ') }),
  };
}
