import type { Mask, Point } from '../../model/board.js';
import type { Form } from '../../model/options/analysis.js';
import type { Message } from '../../support/messages.js';

/** A pasted tour under one form, before any move is checked. */
export interface Reading {
  readonly form: Form;
  readonly points: readonly Point[];
  /** The board that the text implies. */
  readonly mask: Mask;
  /** Why the step after the last point cannot be read, where there is such a step. */
  readonly fault?: string;
  /** The number that the text gives its first step. */
  readonly firstStep?: number;
  readonly notices?: readonly Message[];
}
