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
  serifLettering: packaged('dist/assets/Lora-Bold.ttf'),
} as const;

/** The faces that `font` and `captionFont` take by name. */
export const FACES = {
  sans: FONTS.regular,
  serif: packaged('dist/assets/Lora-Regular.ttf'),
  script: packaged('dist/assets/GreatVibes-Regular.ttf'),
} as const;
