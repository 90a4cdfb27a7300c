/** A user's text as part of a file name that is safe on every system. */
export function fileStem(name: string | undefined): string {
  const words = (name ?? '').normalize('NFC').match(/[\p{L}\p{N}]+/gu) ?? ['tour'];
  return [...words.join('-')].slice(0, 40).join('');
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
