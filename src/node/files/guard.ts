import { statSync } from 'node:fs';
import { basename } from 'node:path';
import type { Unsolved } from '../../make/look.js';
import { GUIDE_SIDE } from '../../make/read/pictures.js';
import { digest } from '../../support/digest.js';
import { badInput } from '../../support/errors.js';
import { type Message, message } from '../../support/messages.js';
import { extensionOf } from '../../support/names.js';
import { quoted } from '../../support/words.js';
import { decodeImage } from '../images/decode.js';
import { STORED_FILE } from '../store/folder.js';
import { destinationOf, fingerprint, isFile, prepareOutput, readInput } from './paths.js';

/** These systems usually take a name in any case, and in either form of its accents, for one file. */
const FOLDS_NAMES = process.platform === 'darwin' || process.platform === 'win32';

/** What tells one file from another, however its path is spelled. */
function keyOf(path: string): string {
  const place = destinationOf(path);
  if (!isFile(place)) return FOLDS_NAMES ? place.normalize('NFC').toLowerCase() : place;
  const { dev, ino } = statSync(place, { bigint: true });
  return ino === 0n ? place : `${dev}:${ino}`;
}

/** Knows every file of one run, so that no output replaces an input or another output. Tell it the inputs first. */
export class FileGuard {
  private readonly inputs = new Set<string>();
  /** What each protected content is, by its fingerprint. */
  private readonly sources = new Map<string, string>();
  private readonly outputs = new Map<string, { readonly path: string; readonly content: string }>();
  /** The digests of the pixels of guide images. */
  private readonly guides = new Set<string>();
  readonly messages: Message[] = [];

  protectInputs(...paths: readonly unknown[]): this {
    for (const path of paths) if (typeof path === 'string' && isFile(path)) this.inputs.add(keyOf(path));
    return this;
  }

  /** Protects the files that an artwork was made from, by their content: they may have moved since. */
  protectSources({ board, look, request }: Unsolved): this {
    if (board.source) this.sources.set(board.source, "this board's own mask");
    if (typeof look?.captionFont === 'object') this.sources.set(look.captionFont.source, "this artwork's own font");
    for (const source of [look?.photo?.source, request?.portrait])
      if (source) this.sources.set(source, "this artwork's own photograph");
    for (const mask of [request?.subject, board.reading?.subject])
      if (/^\d+:/.test(String(mask))) this.sources.set(String(mask), "the mask of this artwork's subject");
    if (request?.guide) this.guides.add(request.guide);
    return this;
  }

  /** Claims each file, and gives those that are to be written. */
  async claimAll(paths: readonly string[]): Promise<string[]> {
    const due: string[] = [];
    for (const path of paths) if (await this.claim(path)) due.push(path);
    return due;
  }

  /**
   * Claims a file for the output of an option, and makes its folder. Says whether it is still to be written:
   * a file that one option names twice, in one format, is written once.
   */
  async claim(path: string, option = 'out'): Promise<boolean> {
    const key = keyOf(path);
    const content = `${option} ${extensionOf(path)}`;
    const earlier = this.outputs.get(key);
    const figures = { path: quoted(path), other: quoted(earlier?.path ?? path) };
    const role = this.roleOf(path, key) ?? ((await this.isGuide(path)) && "this artwork's own guide");
    if (role)
      throw badInput(
        'contradiction',
        '{path} is {role}, and would be lost. Choose another name.',
        { ...figures, role },
        option,
      );
    if (earlier && earlier.content !== content)
      throw badInput(
        'contradiction',
        '{other} and {path} are the same file, so one would be lost. Choose another name for one.',
        figures,
        option,
      );
    if (earlier && earlier.path !== path)
      this.messages.push(
        message('adjusted', '{other} and {path} are the same file, which is written once.', figures, option),
      );
    prepareOutput(path);
    this.outputs.set(key, earlier ?? { path, content });
    return !earlier;
  }

  /** An artwork knows its guide only by its pixels, so the file must be decoded. */
  private async isGuide(path: string): Promise<boolean> {
    if (this.guides.size === 0 || !isFile(path)) return false;
    const pixels = await decodeImage(
      { path, bytes: readInput(path) },
      { atMost: GUIDE_SIDE, vectorSide: GUIDE_SIDE },
    ).catch(() => undefined);
    return pixels !== undefined && this.guides.has(digest(Uint8Array.from(pixels.data)));
  }

  private roleOf(path: string, key: string): string | undefined {
    const size = isFile(path) ? `${statSync(path).size}:` : undefined;
    const mayBeSource = size && [...this.sources.keys()].some((source) => source.startsWith(size));
    const source = mayBeSource ? this.sources.get(fingerprint(readInput(path))) : undefined;
    if (source) return source;
    if (this.inputs.has(key)) return 'an input of this run';
    return STORED_FILE.test(basename(destinationOf(path))) ? 'a link to a saved tour' : undefined;
  }
}
