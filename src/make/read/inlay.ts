// Lettering inside a shape. With a size, the letters are as large as fits it. Without one, the shape is as small as
// holds letters that can be read.

import type { Grid } from '../../mask/image/morphology.js';
import { INLAY_RIM, largestScale, placeFor, withInlay } from '../../mask/lettering/inlay.js';
import type { MaskReading, NoticedMask, ReadMask } from '../../mask/mask.js';
import { boundsOf, makeBoard, type Point } from '../../model/board.js';
import { breakable } from '../../support/breakable.js';
import type { Color } from '../../support/color.js';
import { badInput, type InputError } from '../../support/errors.js';
import { message, noticed } from '../../support/messages.js';
import { linesWritten } from '../../support/writing.js';
import { type Host, partOf, remember } from '../host.js';

export interface InlayRequest {
  readonly text: string;
  readonly font?: string;
  readonly piece?: string;
  readonly cells: MaskReading['cells'];
  /** Where the letters have a thread of their own. */
  readonly threads?: { readonly letters: Color; readonly ground: Color };
}

type ReadShape = (cells: MaskReading['cells']) => Promise<NoticedMask>;

/** Cells along the shape at which it is seen where the letters fit, and the most that it is then given. */
const STUDY_CELLS = 120;
const MOST_CELLS = 1000;
/** Words on one line go on two only where that makes them so much larger. */
const WORTH_A_LINE = 1.2;
/** Below this share of their usual size, letters lose their counters. */
const LEGIBLE = 0.9;
const FEWEST_CELLS = 6;

/** The text as it is written, and if that is one line, also broken at the space nearest its middle. */
function settingsOf(text: string): string[] {
  const [line, ...others] = linesWritten(text);
  const spaces = [...line.matchAll(/ +/g)].sort(
    (a, b) => Math.abs(2 * a.index - line.length) - Math.abs(2 * b.index - line.length),
  );
  if (others.length > 0 || spaces.length === 0) return [text];
  return [text, `${line.slice(0, spaces[0].index)}\n${line.slice(spaces[0].index).trim()}`];
}

const noRoom = (): InputError =>
  badInput(
    'unsuitable',
    'The [text] finds no room inside this shape. Use fewer letters, a fuller shape, or more [cells].',
  );

const longerSide = ({ width, height }: Grid): number => Math.max(width, height);

export async function inlaid(readShape: ReadShape, request: InlayRequest, host: Host): Promise<NoticedMask> {
  const { text, font, piece, cells, threads } = request;
  const inlay = threads ? 'thread' : 'bare';
  const draw = (written: string, size?: number): Promise<ReadMask> =>
    remember(host, [inlay, written, font, piece, size], () =>
      partOf(host, 'drawLettering')(written, { font, piece, cells: size, inlay }),
    );
  const study = await readShape(cells ?? STUDY_CELLS);
  makeBoard(study);
  const rimAt = (scale: number): number => INLAY_RIM * (cells === undefined ? scale : 1);
  const settings = await Promise.all(
    settingsOf(text).map(async (written, index) => {
      const usual = await draw(written);
      const scale = breakable(20 * study.on.length, () => largestScale(study, usual, rimAt));
      return { written, usual, scale, merit: index === 0 ? WORTH_A_LINE * scale : scale };
    }),
  );
  const [{ written, usual, scale }] = settings.sort((a, b) => b.merit - a.merit);
  if (scale === 0) throw noRoom();

  let [shape, letters] = [study, usual];
  let place: Point | undefined;
  if (cells === undefined) {
    for (let size = 2 * Math.ceil(STUDY_CELLS / scale / 2); !place; size += 2 * Math.ceil(size / 100)) {
      if (size > MOST_CELLS) throw noRoom();
      shape = await readShape(size);
      place = placeFor(shape, letters);
    }
  } else {
    for (let size = Math.floor(scale * longerSide(usual)); !place; size -= Math.ceil(size / 40)) {
      if (size < FEWEST_CELLS) throw noRoom();
      letters = await draw(written, size);
      place = letters.on.includes(1) ? placeFor(shape, letters) : undefined;
    }
  }

  const { width, height } = shape;
  const figures = { width, height, roomy: Math.ceil(longerSide(boundsOf(shape)) / scale) };
  const told = [
    ...(usual.messages ?? []),
    ...shape.messages.filter(({ option }) => cells !== undefined || option !== 'cells'),
    cells === undefined &&
      message(
        'adjusted',
        'Laid the shape on {width} × {height} cells, for the letters to be read. Use [cells] for another size.',
        figures,
      ),
    cells !== undefined &&
      scale < LEGIBLE &&
      message('advice', 'At this size the letters are hard to read. They have room at about [cells {roomy}].', figures),
  ].filter((each) => each !== false);
  const reading = {
    ...shape.reading,
    text: usual.reading?.text ?? written,
    inShape: true,
    ...(usual.reading?.font && { font: usual.reading.font }),
    ...(threads && { threads: shape.reading?.threads ?? 2, textColor: threads.letters }),
  };
  const name = [usual.name, shape.name].filter(Boolean).join(' in ');
  const { on, colors } = withInlay(shape, letters, place, threads);
  return { width, height, on, colors, name, source: shape.source, reading, ...noticed(told) };
}
