import type { StyleName } from '../../model/options/look.js';
import type { DrawingContext, Renderer } from '../strings/polylines.js';
import { built } from './built.js';
import { celtic } from './celtic.js';
import { diagram, figure } from './diagram.js';
import { mosaic } from './mosaic.js';
import { plotter } from './plotter.js';
import { tonal } from './tonal.js';

/** The presets that draw in a way of their own. Any other is drawn plainly. */
export const RENDERERS: Readonly<Partial<Record<StyleName, (context: DrawingContext) => Renderer>>> = {
  string: tonal,
  nails: built,
  wood: built,
  mosaic,
  celtic,
  diagram,
  figure,
  plotter,
};
