import { fileOfBytes, type InputFile } from '../../support/input-file.js';
import { type Message, message } from '../../support/messages.js';
import { type Host, partOf, remember } from '../host.js';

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
