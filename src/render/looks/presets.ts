import type { Look } from '../../model/look.js';
import type { StyleName } from '../../model/options/look.js';
import type { Manner, Sitting } from '../cords.js';
import { celtic } from './celtic.js';
import { diagram } from './diagram.js';
import { plotter } from './plotter.js';
import { wood } from './wood.js';

/** A named look: the options that it starts from, and its own way of drawing if it has one. */
export interface Preset
  extends Pick<Look, 'color' | 'gradient'>,
    Required<Pick<Look, 'nailColor' | 'background' | 'lineWidth' | 'nailSize'>> {
  /** It shows a piece that is built, so it has its nails even where the tour was made for a pen. */
  readonly isBuilt?: boolean;
  readonly draw?: (sitting: Sitting) => Manner;
}

/** A saved look holds only what differs from its preset, so changing a released preset changes saved artworks. */
export const PRESETS: Readonly<Record<StyleName, Preset>> = {
  string: {
    background: '#faf6ee',
    color: '#b3122e',
    nailColor: '#2b2522',
    lineWidth: '0.095cell',
    nailSize: '0.25cell',
  },
  ink: { background: '#f3eee2', color: '#17213a', nailColor: '#17213a', lineWidth: '0.125cell', nailSize: '0cell' },
  gold: {
    background: '#0e0d10',
    gradient: ['#cf9a35', '#f9e29a', '#dcab48', '#fcecb5'],
    nailColor: '#fff3cf',
    lineWidth: '0.11cell',
    nailSize: '0.2cell',
  },
  wood: {
    draw: wood,
    isBuilt: true,
    background: '#4b2e1c',
    color: '#f4e9d4',
    nailColor: '#c9a45a',
    lineWidth: '0.105cell',
    nailSize: '0.33cell',
  },
  celtic: {
    draw: celtic,
    background: '#10302a',
    color: '#e9c877',
    nailColor: '#e9c877',
    lineWidth: '0.15cell',
    nailSize: '0cell',
  },
  diagram: {
    draw: diagram,
    isBuilt: true,
    background: '#ffffff',
    color: '#27496d',
    nailColor: '#27496d',
    lineWidth: '0.055cell',
    nailSize: '0.17cell',
  },
  pen: { background: '#fbf8f1', color: '#17171f', nailColor: '#17171f', lineWidth: '0.2cell', nailSize: '0cell' },
  plotter: {
    draw: plotter,
    background: 'transparent',
    color: '#000000',
    nailColor: '#000000',
    lineWidth: '0.06cell',
    nailSize: '0.2cell',
  },
};
