import { badInput } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { linesWritten } from '../../support/writing.js';

/** The lines of a caption, checked against the limits. An empty one leaves a gap. */
export function captionLines(caption: string): string[] {
  if (caption.length > LIMITS.letters)
    throw badInput('over-limit', '[caption] is over the limit of {limit} characters. Shorten it.', {
      limit: LIMITS.letters,
    });
  const lines = linesWritten(caption).map((line) => line.replace(/[\p{Cc}\s]+/gu, ' ').trim());
  if (lines.length > LIMITS.captionLines)
    throw badInput('over-limit', '[caption] is over the limit of {limit} lines. Shorten it.', {
      limit: LIMITS.captionLines,
    });
  return lines.some(Boolean) ? lines : [];
}
