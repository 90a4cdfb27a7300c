// HP-GL: whole plotter units from the paper's bottom left corner, with Y up.

import { withDefaults } from '../model/options/option.js';
import { PLOTTING } from '../model/options/plotting.js';
import type { Drawing } from '../render/compose.js';
import { pensOf, plotSteps } from '../render/machines/pens.js';
import { parseLength } from '../support/units.js';
import type { WriteContext } from './format.js';

const UNITS_PER_MM = 40;
/** A carousel's pens. Further ones take their places, after a pause. */
const SLOTS = 8;
/** An old plotter's buffer holds about a thousand bytes. */
const COORDINATES_PER_COMMAND = 64;
/** Puts the pen away, and waits for the operator. */
const PAUSE = 'SP0;NR;\n';

export function* hpglParts(drawing: Drawing, { plotting }: WriteContext): Generator<string> {
  const { feed, refill } = withDefaults(PLOTTING, plotting ?? {});
  const centimetresPerSecond = Number((feed / 600).toFixed(2));
  yield `IN;VS${centimetresPerSecond};PA;\n`;
  let slot = 0;
  for (const step of plotSteps(pensOf(drawing), refill ? parseLength('refill', refill).amount : undefined)) {
    if (step === 'refill') yield `${PAUSE}SP${slot};\n`;
    else if ('pen' in step) {
      slot = 1 + ((step.number - 1) % SLOTS);
      yield `${slot === 1 && step.number > 1 ? PAUSE : ''}SP${slot};\n`;
    } else {
      const units = step.run.map((mm) => Math.round(UNITS_PER_MM * mm));
      yield `PU${units.slice(0, 2)};\n`;
      for (let at = 2; at < units.length; at += COORDINATES_PER_COMMAND)
        yield `PD${units.slice(at, at + COORDINATES_PER_COMMAND)};\n`;
      yield 'PU;\n';
    }
  }
  yield 'PU0,0;SP0;\n';
}
