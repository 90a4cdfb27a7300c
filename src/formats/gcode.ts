// G-code as RS274/NGC and GRBL take it: absolute millimetres from the paper's bottom left corner, with Y up.

import { withDefaults } from '../model/options/option.js';
import { PLOTTING } from '../model/options/plotting.js';
import type { Drawing } from '../render/compose.js';
import { pensOf, plotSteps } from '../render/machines/pens.js';
import { parseLength } from '../support/units.js';
import { linesWritten } from '../support/writing.js';
import { millimetresOf } from './csv.js';
import type { WriteContext } from './format.js';

/** A controller acts on some characters even within a comment, and a bracket would end it. */
const comment = (text: string): string =>
  `(${text
    .normalize('NFD')
    .replace(/[^\w .,#+-]/g, '')
    .slice(0, 60)})\n`;

const place = (run: readonly number[], at: number): string => `X${run[at].toFixed(3)} Y${run[at + 1].toFixed(3)}`;

export function* gcodeParts(drawing: Drawing, { title, plotting }: WriteContext): Generator<string> {
  const { feed, penUp, penDown, refill } = withDefaults(PLOTTING, plotting ?? {});
  const [up, down] = [penUp, penDown].map((commands) => `${linesWritten(commands).join('\n')}\n`);
  const { width, height, dpi } = drawing.layout;
  const paper = [width, height].map((side) => Math.round(millimetresOf(side, dpi)));
  yield `${comment(title)}${comment(`Paper ${paper.join(' x ')} mm, origin at its bottom left`)}G21\nG90\nG17\nG94\nF${feed}\n${up}`;
  for (const step of plotSteps(pensOf(drawing), refill ? parseLength('refill', refill).amount : undefined)) {
    if (step === 'refill') yield `${comment('Refill the pen, and resume')}M0\n`;
    else if ('pen' in step)
      yield `${step.number > 1 ? 'G0 X0 Y0\n' : ''}${comment(`Pen ${step.number}, ${step.pen.color} ${step.pen.name}`)}${step.number > 1 ? 'M0\n' : ''}`;
    else {
      // The user's commands may have set a feed of their own.
      yield `G0 ${place(step.run, 0)}\n${down}`;
      for (let at = 2; at < step.run.length; at += 2) yield `G1 ${place(step.run, at)}${at === 2 ? ` F${feed}` : ''}\n`;
      yield up;
    }
  }
  yield 'G0 X0 Y0\nM2\n';
}
