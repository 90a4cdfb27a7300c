import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A path within the package. Every module that asks, bundled or not, lies two folders deep. */
export function packaged(path: string): string {
  return join(fileURLToPath(import.meta.url), '../../..', path);
}

export const FONTS = {
  regular: packaged('dist/assets/Inter-Regular.ttf'),
  bold: packaged('dist/assets/Inter-SemiBold.ttf'),
  lettering: packaged('dist/assets/Inter-ExtraBold.ttf'),
} as const;
