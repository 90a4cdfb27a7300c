/** A user's text as part of a file name that is safe on every system. */
export function fileStem(name: string | undefined): string {
  const words = (name ?? '')
    .normalize('NFC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? ['tour'];
  // A letter is not cut from its marks.
  return /^.{1,40}(?!\p{M})|^.{40}/u.exec(words.join('-'))?.[0] ?? 'tour';
}

/** The name of a file made from a tour, without its extension. */
export function stemFor(name: string | undefined, hash: string): string {
  return `${fileStem(name)}-${hash.slice(0, 8)}`;
}

export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function camelCase(flag: string): string {
  return flag.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
}

export function extensionOf(path: string): string {
  return /[^/\\]\.([^./\\]*)$/.exec(path)?.[1].toLowerCase() ?? '';
}
