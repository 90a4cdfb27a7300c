import { accessSync, constants, existsSync, mkdirSync, readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { open, rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { InputError } from '../support/errors.js';
import { LIMITS } from '../support/limits.js';
import { grouped, quoted } from '../support/words.js';

export type Chunks = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file. Check the name and the folder',
  EACCES: 'permission is denied. Choose another place, or change its permissions',
  EPERM: 'permission is denied. Choose another place, or change its permissions',
  EROFS: 'the disk is read-only. Choose another place',
  ENOSPC: 'the disk is full. Free some space, or choose another place',
  EDQUOT: 'the disk quota is used up. Free some space, or choose another place',
  EFBIG: 'the file is larger than the system allows. Choose a smaller size or another place',
  EISDIR: 'it is a folder. Name a file',
  ENOTDIR: 'a part of the path is a file, not a folder. Check the path',
  EEXIST: 'a part of the path is a file, not a folder. Check the path',
  ENAMETOOLONG: 'the name is too long. Shorten it',
};

/** Turns what the system refused into one plain line; other errors pass. */
export function explained(error: unknown, action: 'read' | 'write', path: string): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (!code || !syscall) return error;
  return new InputError(
    `Cannot ${action} ${quoted(path)}: ${REASONS[code] ?? `the system reports ${code}. Try another place`}.`,
  );
}

export function readInput(path: string): Buffer {
  try {
    if (path !== '-' && statSync(path).size > LIMITS.fileBytes) {
      throw new InputError(
        `${quoted(path)} is over the limit of ${grouped(LIMITS.fileBytes / 1e6)} MB. Save a smaller copy.`,
      );
    }
    return readFileSync(path === '-' ? 0 : path);
  } catch (error) {
    throw explained(error, 'read', path);
  }
}

export function isFile(path: string): boolean {
  return existsSync(path) && !statSync(path).isDirectory();
}

export function isSameFile(one: string, other: string): boolean {
  if (!existsSync(one) || !existsSync(other)) return false;
  const [a, b] = [statSync(one, { bigint: true }), statSync(other, { bigint: true })];
  return a.dev === b.dev && a.ino === b.ino;
}

/** Node's own recursive mkdir never returns where a file system answers ENOENT, as /proc does. */
function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    // Another run may have made it meanwhile.
    if (!existsSync(folder)) throw error;
  }
}

/** Makes a file's folder, and fails early where the file could not be written. */
export function prepareOutput(path: string): void {
  try {
    makeFolder(dirname(path));
    accessSync(dirname(path), constants.W_OK);
    const found = statSync(path, { throwIfNoEntry: false });
    if (found && !found.isFile())
      throw new InputError(`Cannot write ${quoted(path)}: it is a folder or a device. Name a file.`);
  } catch (error) {
    throw explained(error, 'write', path);
  }
}

const unfinished = new Set<string>();

function removeUnfinished(): void {
  for (const path of unfinished) rmSync(path, { force: true });
}

const WRITE_BYTES = 1 << 18;

/** Writes beside the file and then renames, so that a reader finds the old file or the whole new one. */
export async function writeAtomically(path: string, chunks: Chunks): Promise<void> {
  prepareOutput(path);
  const target = existsSync(path) ? realpathSync(path) : path;
  const temporary = join(dirname(target), `.tour-art-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
  if (unfinished.size === 0) process.once('exit', removeUnfinished);
  unfinished.add(temporary);
  try {
    const file = await open(temporary, 'wx');
    try {
      for await (const chunk of gathered(chunks)) await file.writeFile(chunk);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(temporary, target);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw explained(error, 'write', path);
  } finally {
    unfinished.delete(temporary);
    if (unfinished.size === 0) process.off('exit', removeUnfinished);
  }
}

/** Joins many small pieces of text into few writes. */
export function gathered(chunks: Chunks): Chunks {
  if (!(Symbol.iterator in chunks)) return chunks;
  return (function* () {
    let text = '';
    for (const chunk of chunks) {
      if (typeof chunk === 'string') text += chunk;
      if (typeof chunk === 'string' && text.length < WRITE_BYTES) continue;
      yield text;
      text = '';
      if (typeof chunk !== 'string') yield chunk;
    }
    yield text;
  })();
}

export async function collected(chunks: Chunks): Promise<Buffer> {
  const parts: Uint8Array[] = [];
  for await (const chunk of gathered(chunks)) parts.push(typeof chunk === 'string' ? Buffer.from(chunk) : chunk);
  return Buffer.concat(parts);
}
