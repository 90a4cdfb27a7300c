import { fileOfBytes, type InputFile } from '../../support/input-file.js';
import { type Message, message } from '../../support/messages.js';
import { type Host, partOf, remember } from '../host.js';

/** The packaged shapes of one colour. */
export const SAMPLE_SHAPES = ['butterfly', 'cat', 'heart', 'knight', 'moon', 'paw', 'star', 'tree'];

/** The path in the package of the sample mask that a word names. */
export function sampleMaskPath(name: string): string | undefined {
  if (/^toucan(\.svg)?$/.test(name)) return 'masks/toucan.svg';
  const stem = name.replace(/\.png$/, '');
  return SAMPLE_SHAPES.includes(stem) ? `masks/${stem}.png` : undefined;
}

export function samplePhotoPath(name: string): string | undefined {
  const stem = name.replace(/\.jpg$/, '');
  return ['cat', 'officer'].includes(stem) ? `photos/${stem}.jpg` : undefined;
}

/** A user's file, or else the sample of that name with a notice that says so. */
export async function openOrSample(
  name: string,
  sample: string | undefined,
  host: Host,
): Promise<{ file?: InputFile; messages: Message[] }> {
  const own = await host.open?.(name);
  if (own || !sample) return { file: own, messages: [] };
  const file = await remember(host, [sample], async () => fileOfBytes(sample, await partOf(host, 'asset')(sample)));
  const template = 'Using the sample {sample}, as this folder has no file of that name.';
  return { file, messages: [message('adjusted', template, { sample: sample.replace(/.*\//, '') })] };
}
