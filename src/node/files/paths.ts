import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { digest } from '../../support/digest.js';
import { badInput, InputError } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { message } from '../../support/messages.js';
import { quoted } from '../../support/words.js';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file. Check the name and the folder',
  EACCES: 'permission is denied. Choose another place, or change its permissions',
  EPERM: 'permission is denied. Choose another place, or change its permissions',
  EROFS: 'the disk is read-only. Choose another place',
  ENOSPC: 'the disk is full. Free some space, or choose another place',
  EDQUOT: 'the disk quota is used up. Free some space, or choose another place',
  EFBIG: 'the file is larger than the system allows. Choose a smaller size or another place',
  EBUSY: 'another program has it open. Close it there',
  EISDIR: 'it is a folder. Name a file',
  ENOTDIR: 'a part of the path is a file, not a folder. Check the path',
  EEXIST: 'a part of the path is a file, not a folder. Check the path',
  ENAMETOOLONG: 'the name is too long. Shorten it',
};

/** Turns what the system refused into one plain line; other errors pass. */
export function explained(error: unknown, action: 'read' | 'write', path: string): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (!code || !syscall) return error;
  const why = REASONS[code] ?? `the system reports ${code}. Try another place`;
  const problem = message(action === 'read' ? 'unreadable' : 'unwritable', `Cannot ${action} {path}: {why}.`, {
    path: quoted(path),
    why,
  });
  return new InputError(problem, { cause: error });
}

export function readInput(path: string): Buffer {
  try {
    if (path !== '-' && statSync(path).size > LIMITS.fileBytes) {
      throw badInput('over-limit', '{path} is over the limit of {limit} MB. Save a smaller copy.', {
        path: quoted(path),
        limit: LIMITS.fileBytes / 1e6,
      });
    }
    return readFileSync(path === '-' ? 0 : path);
  } catch (error) {
    throw explained(error, 'read', path);
  }
}

export function isFile(path: string): boolean {
  return existsSync(path) && !statSync(path).isDirectory();
}

const MOST_LINKS = 40;

/** Where a path leads, through links and `..` as the system follows them, whether or not anything is there yet. */
export function destinationOf(path: string, links = 0): string {
  try {
    return realpathSync.native(path);
  } catch {
    if (dirname(path) === path) return path;
  }
  const folder = destinationOf(dirname(path), links);
  const place = join(folder, basename(path));
  try {
    const target = readlinkSync(place);
    // Joining would cancel a `..` against a folder that may itself be a link.
    return links < MOST_LINKS ? destinationOf(isAbsolute(target) ? target : folder + sep + target, links + 1) : place;
  } catch {
    return place;
  }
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

/** Makes a folder, and fails early where nothing could be written there. `label` names the file in the error. */
export function prepareFolder(folder: string, label = folder): void {
  try {
    makeFolder(folder);
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw explained(error, 'write', label);
  }
}

/** Makes a file's folder, and fails early where the file could not be written. */
export function prepareOutput(path: string): void {
  prepareFolder(dirname(path), path);
  try {
    const found = statSync(path, { throwIfNoEntry: false });
    if (found && !found.isFile())
      throw badInput('unwritable', 'Cannot write {path}: it is a folder or a device. Name a file.', {
        path: quoted(path),
      });
  } catch (error) {
    throw explained(error, 'write', path);
  }
}

/** A file's size and digest. */
export function fingerprint(bytes: Uint8Array): string {
  return `${bytes.length}:${digest(bytes)}`;
}
