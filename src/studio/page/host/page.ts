import type { Decoded } from '../../../make/host.js';
import type { InputFile } from '../../../support/input-file.js';

/** What a worker needs of the page that started it. */
export interface PageServices {
  /** Keeps one result for all the page's workers. */
  share<T>(key: readonly unknown[], make: () => Promise<T>): Promise<T>;
  /** Only a page can draw an SVG. */
  drawSvg(file: Pick<InputFile, 'path' | 'bytes'>, side?: number): Promise<Decoded>;
  /** Says how much of a large file has come, from 0 to 1. */
  onLoading(path: string, done: number): void;
}

/** Whether `tour-art studio` serves this page, and in a worker the page's services. */
export const surroundings: { hasServer: boolean; page?: PageServices } = {
  hasServer: globalThis.document?.documentElement.hasAttribute('data-server') ?? false,
};
