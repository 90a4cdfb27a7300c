import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { detect } from 'jschardet';
import { type Message, message } from './messages.js';

/**
 * The encodings that the detector may choose among. Each further one makes it misread more short lists of names.
 * Windows-1254 differs from 1252 in six rare letters, and its statistics halve the Western lists taken for Cyrillic.
 */
const CANDIDATES = ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1251', 'cp1252', 'cp1254'];

/** The standard labels for the detector's answers. Any other answer is UTF-8, or has a byte-order mark. */
const LABELS: Readonly<Record<string, string>> = {
  'utf-16-le': 'UTF-16LE',
  'utf-16-be': 'UTF-16BE',
  'Windows-1251': 'Windows-1251',
  'Windows-1252': 'Windows-1252',
  'Windows-1254': 'Windows-1252',
};

export interface DecodedText {
  readonly text: string;
  /** A notice where the encoding was a guess that could have changed a letter. */
  readonly messages: Message[];
}

/** Decodes a user's text file. Binary data gives nothing. */
export function decodeText(bytes: Uint8Array, label = 'The text'): DecodedText | undefined {
  const encoding = LABELS[detect(bytes, { detectEncodings: CANDIDATES }).encoding ?? ''] ?? 'UTF-8';
  // biome-ignore lint/suspicious/noControlCharactersInRegex: editors leave these two in text files
  const text = legacyHookDecode(bytes, encoding).replace(/[\0\x1a]/g, '');
  // biome-ignore lint/suspicious/noControlCharactersInRegex: control characters are what marks binary data
  if (/[\x01-\x08\x0e-\x19]/.test(text) || (text === '' && bytes.length > 3)) return undefined;
  const template = '{label} is not UTF-8, and was read as {encoding}. If any letters look wrong, save it as UTF-8.';
  const isGuess = encoding.startsWith('Windows') && /(?![A-Za-z])\p{L}/u.test(text);
  return { text, messages: isGuess ? [message('adjusted', template, { label, encoding })] : [] };
}
