const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export function hasRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(text);
}

/**
 * Text without the unseen characters that no outline font draws, such as emoji selectors. Those stay that steer
 * the joining of letters, as in Persian and Hindi, or the direction of a text that runs both ways.
 */
export function plainLetters(text: string): string {
  const whole = text.normalize('NFC');
  if (/^[ -~\n]*$/.test(whole)) return whole;
  const isMixed = hasRightToLeft(whole);
  return whole.replace(/\p{Default_Ignorable_Code_Point}/gu, (mark, at: number) => {
    if (/[\u200c\u200d]/.test(mark)) return /[\u0600-\u109f\u1780-\u18af]/.test(whole[at - 1] ?? '') ? mark : '';
    return isMixed && /[\u200e\u200f\u202a-\u202e\u2066-\u2069]/.test(mark) ? mark : '';
  });
}

/** The lines of lettering or a caption. A line break, or `\n`, starts a new one. */
export function linesWritten(text: string): string[] {
  return text
    .replaceAll('\\n', '\n')
    .trim()
    .split(/\r\n?|[\n\u2028]/)
    .map((line) => line.trim());
}
