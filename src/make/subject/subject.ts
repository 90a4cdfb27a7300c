// The stage that finds a photograph's subject, as the request says to.

import { boxWithinBars } from '../../mask/clean/bars.js';
import { sidesOf } from '../../mask/colour/regions.js';
import { areaOf, gridOver, wholeOf } from '../../mask/image/boxes.js';
import { type Plane, planeOf } from '../../mask/image/plane.js';
import { findSitters, findSubject, findSubjectAt, type Subject, subjectInMatte } from '../../mask/subject/find.js';
import { cellsOfSubject } from '../../mask/subject/frame.js';
import type { RunModel } from '../../mask/subject/models.js';
import { type Box, countCells, type Point } from '../../model/board.js';
import { isPointOption } from '../../model/options/portrait.js';
import { darknessAt, type Photograph, type Pixels } from '../../model/pixels.js';
import { cropOf } from '../../solve/portrait/framing.js';
import { digest } from '../../support/digest.js';
import { badInput, type InputError } from '../../support/errors.js';
import { type Message, message } from '../../support/messages.js';
import { type Host, remember, withPool } from '../host.js';
import { openFile, PHOTO_SIDE, pixelsOf } from '../read/pictures.js';
import type { SubjectRequest } from '../request.js';
import { MODEL_JOB } from './job.js';

export interface FoundSubject {
  /** Nothing where the photograph has none. */
  readonly subject?: Subject;
  /** What the saved request says of it. */
  readonly record: string;
  readonly messages: readonly Message[];
}

/** More workers than this would wait for each other, and each holds the models in memory. */
const MOST_WORKERS = 2;

/** Runs the models on the host's workers, which keeps the caller free to stop, and frees their memory afterwards. */
async function withModels<T>(
  host: Host,
  jobs: number | undefined,
  work: (runModel: RunModel) => Promise<T>,
): Promise<T> {
  const pool = host.workers?.(Math.min(MOST_WORKERS, jobs ?? MOST_WORKERS));
  pool?.prepare?.(pool.size);
  return withPool(pool, () =>
    work(async (input) => (pool ? pool.run(MODEL_JOB, input) : MODEL_JOB.run(input, { host }))),
  );
}

function pointIn(photo: Photograph, written: string): Point {
  const { width, height } = photo.original ?? photo;
  const [x, y] = written
    .split(',')
    .map((part, axis) => Number.parseFloat(part) / (part.endsWith('%') ? 100 : [width, height][axis]));
  if (x <= 1 && y <= 1) return [x * photo.width, y * photo.height];
  const template =
    '[subject {point}] lies outside the photograph, which is {width} × {height} pixels. Give a point within it.';
  throw badInput('bad-value', template, { point: written, width, height });
}

/** A picture's own outline, where it has a transparent ground. */
function opacityOf(photo: Pixels): Plane | undefined {
  const plane = planeOf(photo, (id) => photo.data[4 * id + 3] / 255);
  const clear = plane.values.reduce((count, alpha) => count + Number(alpha < 0.5), 0) / plane.values.length;
  return clear > 0.03 && clear < 1 ? plane : undefined;
}

/** A user's mask. Its subject is what is opaque, or else the tone that its top corners and edges do not have. */
function matteOfMask(mask: Photograph, photo: Photograph): { plane: Plane; messages: Message[] } {
  const [own, wanted] = [mask, photo].map((each) => each.original ?? each);
  if (
    Math.abs((own.width * wanted.height) / (own.height * wanted.width) - 1) >
    0.02 + 1 / Math.min(own.width, own.height)
  )
    throw badInput(
      'contradiction',
      'The [subject] mask is {width} × {height} pixels, and the photograph {across} × {down}. Give a mask of the same proportions.',
      { width: own.width, height: own.height, across: wanted.width, down: wanted.height },
    );
  const opacity = opacityOf(mask);
  const dark = planeOf(mask, (id) => darknessAt(mask.data, 4 * id) / 255);
  // A subject is often cut by the bottom edge, and seldom by the others.
  const [top, , left, right] = sidesOf(mask);
  const rim = [...top, ...left, ...right];
  const isGroundDark = 2 * rim.filter((id) => dark.values[id] > 0.5).length > rim.length;
  const plane = opacity ?? (isGroundDark ? planeOf(mask, (id) => 1 - dark.values[id]) : dark);
  const count = plane.values.reduce((sum, value) => sum + Number(value > 0.5), 0);
  if (count < 16)
    throw badInput(
      'unsuitable',
      'The [subject] mask is blank. Paint the subject in black on white, or in white on black.',
    );
  const told = message('adjusted', 'Took the {tone} part of the [subject] mask for the subject.', {
    tone: isGroundDark ? 'light' : 'dark',
  });
  return { plane, messages: opacity ? [] : [told] };
}

async function givenMask(given: string | Pixels, host: Host): Promise<{ mask: Photograph; record: string }> {
  if (typeof given !== 'string') return { mask: given, record: digest(Uint8Array.from(given.data)) };
  const file = await openFile(given, host);
  return { mask: await pixelsOf(file, PHOTO_SIDE, host), record: file.fingerprint };
}

/** The subject is looked for in the whole photograph. Only a crop that leaves it out is searched by itself. */
export async function subjectOf(
  photo: Photograph,
  { subject: asked, crop, clean }: SubjectRequest,
  jobs: number | undefined,
  host: Host,
): Promise<FoundSubject> {
  if (asked === 'none') return { record: asked, messages: [] };
  const part = cropOf(photo, crop);
  const view = (clean === false ? undefined : boxWithinBars(photo)) ?? wholeOf(photo);
  const name = [photo.source ?? digest(Uint8Array.from(photo.data)), photo.width, view];
  const found = <T>(key: unknown, work: (runModel: RunModel) => Promise<T>): Promise<T> =>
    (host.share ?? ((...given) => remember(host, ...given)))(['subject', ...name, key], () =>
      withModels(host, jobs, work),
    );
  if (isPointOption(asked)) {
    const point = pointIn(photo, asked);
    const subject = await found(asked, (runModel) => findSubjectAt(photo, view, point, runModel));
    if (subject) return { subject, record: asked, messages: [] };
    throw badInput(
      'unsuitable',
      'Nothing stands out at [subject {point}]. Point at the middle of the subject, or give a mask.',
      { point: asked },
    );
  }
  if (asked !== 'auto') {
    const { mask, record } = await givenMask(asked, host);
    const { plane, messages } = matteOfMask(mask, photo);
    const sitters = await found('sitters', (runModel) => findSitters(photo, runModel));
    return { subject: subjectInMatte({ box: wholeOf(photo), plane }, sitters), record, messages };
  }
  if (opacityOf(photo)) return { ...(await subjectOf(photo, { subject: photo, crop }, jobs, host)), record: 'auto' };
  const whole = await found('auto', (runModel) => findSubject(photo, view, runModel));
  const cells = whole && cellsOfSubject(whole, part, gridOver(part, 64));
  const isShown = cells && countCells(cells) > 0.03 * cells.on.length;
  const isCropped = areaOf(part) < 0.99 * areaOf(wholeOf(photo));
  const subject = isShown || !isCropped ? whole : await found(part, (runModel) => findSubject(photo, part, runModel));
  return { subject, record: 'auto', messages: [] };
}

/** A box as an artwork records it: left, top, width and height, in whole pixels of the upright photograph. */
export function frameRecord(photo: Photograph, { left, top, width, height }: Box): string {
  const original = photo.original ?? photo;
  const [across, down] = [original.width / photo.width, original.height / photo.height];
  return [left * across, top * down, width * across, height * down].map(Math.round).join(',');
}

export function emptyCrop(): InputError {
  return badInput('contradiction', 'The [crop] holds nothing of the [subject]. Move it, or leave it out.');
}
