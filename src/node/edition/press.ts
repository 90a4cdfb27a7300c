// The worker that makes an edition's prints, one at a time and in two turns: it finds a tour, and prints it once
// told that no earlier print has the same.

import { join } from 'node:path';
import { parentPort } from 'node:worker_threads';
import { type Artwork, artworkOf } from '../../model/artwork.js';
import { linesDrawnBy, printStem, type Tabled } from '../../model/edition.js';
import type { Look } from '../../model/look.js';
import { verdictOn } from '../../model/verdict.js';
import { layoutOf } from '../../render/layout.js';
import { NoTourError } from '../../support/errors.js';
import type { Message } from '../../support/messages.js';
import { fingerprint } from '../files.js';
import { FileGuard } from '../guard.js';
import { planArtwork } from '../make.js';
import { addToStore } from '../store/save.js';
import { answer } from '../threads.js';
import { usualExtension } from '../write/formats.js';
import { Printer, type PrintOptions } from '../write/pictures.js';
import type { PrintRequest } from './list.js';

export type PressOrder =
  | {
      readonly find: PrintRequest & { readonly options: Pick<PrintOptions, 'embed'> };
      readonly formats?: readonly string[];
      readonly folder: string;
    }
  | {
      readonly print: readonly [number: number, count: number];
      readonly orientation?: Look['orientation'];
      readonly store?: string;
    };

export interface Found {
  /** The same for two tours that draw the same lines. */
  readonly lines: string;
  /** How its paper would lie, where the look leaves that to the shape. */
  readonly orientation?: Look['orientation'];
}

export interface Printed extends Tabled {
  readonly messages: readonly Message[];
}

let current: {
  tour: Artwork;
  options: PrintRequest['options'];
  formats: readonly string[];
  folder: string;
  guard: FileGuard;
};

async function find({
  find: { source, options },
  formats: asked,
  folder,
}: Extract<PressOrder, { find: unknown }>): Promise<Found> {
  const guard = new FileGuard();
  const job = await planArtwork(source, options, guard);
  const printer = await Printer.prepare(job.subject, options, guard);
  const formats = asked ?? [usualExtension(printer.look)];
  for (const format of formats) await printer.formatFor(`print.${format}`).check?.();
  const tour = await job.search({ timeLimit: options.timeLimit });
  if (options.complete && tour.visited < tour.board.cells)
    throw new NoTourError(tour.messages.at(-1) ?? verdictOn(tour));
  current = { tour, options, formats, folder, guard };
  const { width, height } = layoutOf(tour.board, printer.style);
  const isFree = printer.style.paper?.name !== undefined && !printer.style.orientation;
  return {
    lines: fingerprint(Buffer.from(linesDrawnBy(tour))),
    orientation: isFree ? (width > height ? 'landscape' : 'portrait') : undefined,
  };
}

async function print({ print: place, orientation, store }: Extract<PressOrder, { print: unknown }>): Promise<Printed> {
  const { tour, options, formats, folder, guard } = current;
  const printer = await Printer.prepare(
    { ...tour, look: undefined },
    { ...options, ...(orientation && { orientation }) },
    guard,
  );
  const dressed = printer.dress(
    tour,
    formats.map((format) => `print.${format}`),
  );
  const { artwork } = await addToStore(artworkOf({ ...dressed, name: options.name }), store);
  const stem = printStem(...place, artwork);
  const files = await printer.claim(formats.map((format) => join(folder, `${stem}.${format}`)));
  for (const file of files) await printer.write(artwork, file);
  const { id, hash, seed, visited, messages } = artwork;
  return { id, hash, seed, nails: visited, files, messages };
}

parentPort?.on('message', (order: PressOrder) => answer(() => ('find' in order ? find(order) : print(order))));
