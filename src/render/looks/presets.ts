import type { Look } from '../../model/look/look.js';
import type { StyleName } from '../../model/options/look.js';
import type { Color } from '../../support/color.js';

/** A named look: the options that it starts from. */
export interface Preset
  extends Pick<Look, 'color' | 'gradient' | 'gradientShape' | 'outlineColor' | 'fill'>,
    Required<Pick<Look, 'nailColor' | 'background' | 'lineWidth' | 'nailSize'>> {
  /** It shows a piece that is built, so it has its nails even where the tour was made for a pen. */
  readonly isBuilt?: boolean;
  /** The colours of a tour's layers, from the bottom up. */
  readonly layerColors: readonly Color[];
  /** The layers that it was composed for. */
  readonly layers?: string;
  /** It is made for a loop that never crosses itself, which a cutter can follow. */
  readonly isCut?: boolean;
}

/** A saved look holds only what differs from its preset, so a change here changes how saved artworks are drawn. */
export const PRESETS: Readonly<Record<StyleName, Preset>> = {
  nails: {
    layerColors: ['#e9a06b', '#cb1a33', '#3d1230', '#1d7874'],
    isBuilt: true,
    outlineColor: '#3d1230',
    background: '#f4ecdc',
    color: '#cb1a33',
    nailColor: '#c4c6ca',
    lineWidth: '0.14cell',
    nailSize: '0.26cell',
  },
  string: {
    layerColors: ['#e9a06b', '#b3122e', '#3d1230', '#1d7874'],
    background: '#faf6ee',
    color: '#b3122e',
    nailColor: '#2b2522',
    lineWidth: '0.16cell',
    nailSize: '0.25cell',
  },
  mosaic: {
    layerColors: ['#fbefd0'],
    outlineColor: '#2b2522',
    background: '#faf6ee',
    color: '#fbefd0',
    nailColor: '#fbefd0',
    lineWidth: '0.075cell',
    nailSize: '0cell',
  },
  ink: {
    layerColors: ['#8fa9c4', '#17213a', '#b5472a', '#c9a24a'],
    background: '#f3eee2',
    color: '#17213a',
    nailColor: '#17213a',
    lineWidth: '0.125cell',
    nailSize: '0cell',
  },
  gold: {
    layerColors: ['#7d5219', '#f6d98a', '#c8702c', '#ffffff'],
    background: '#0e0d10',
    gradient: ['#fff4c8', '#f9dd8c', '#e8ba55', '#cf9735'],
    gradientShape: 'radial',
    nailColor: '#fff3cf',
    lineWidth: '0.15cell',
    nailSize: '0.19cell',
  },
  wood: {
    layerColors: ['#c22f36', '#f4e9d4', '#e0a93b', '#2f8f8a'],
    outlineColor: '#d8323c',
    isBuilt: true,
    background: '#4b2e1c',
    color: '#f4e9d4',
    nailColor: '#c9a45a',
    lineWidth: '0.125cell',
    nailSize: '0.26cell',
  },
  celtic: {
    layerColors: ['#c4553a', '#e9c877', '#7fb7a0', '#f5efe0'],
    background: '#10302a',
    color: '#e9c877',
    nailColor: '#e9c877',
    lineWidth: '0.15cell',
    nailSize: '0cell',
  },
  diagram: {
    layerColors: ['#27496d', '#c2452d', '#2b8a57', '#8a4fa8'],
    isBuilt: true,
    background: '#ffffff',
    color: '#27496d',
    nailColor: '#27496d',
    lineWidth: '0.055cell',
    nailSize: '0.17cell',
  },
  figure: {
    layerColors: ['#999999', '#000000', '#555555', '#bbbbbb'],
    isBuilt: true,
    background: '#ffffff',
    color: '#000000',
    nailColor: '#000000',
    lineWidth: '0.045cell',
    nailSize: '0.15cell',
  },
  pen: {
    layerColors: ['#c8323c', '#17171f', '#1f5fa8', '#d9a21b'],
    background: '#fbf8f1',
    color: '#17171f',
    nailColor: '#17171f',
    lineWidth: '0.2cell',
    nailSize: '0cell',
  },
  plotter: {
    layerColors: ['#000000', '#d0021b', '#0b57d0', '#0b8043'],
    background: '#00000000',
    color: '#000000',
    nailColor: '#000000',
    lineWidth: '0.06cell',
    nailSize: '0.2cell',
  },
  ember: {
    layers: 'stars:0.34,rings:0.11,rays:0.1',
    layerColors: ['#4d0a18', '#c92f1c', '#ffcf70', '#ffffff'],
    background: '#140a0d',
    color: '#f0642d',
    nailColor: '#ffe9b8',
    lineWidth: '0.13cell',
    nailSize: '0.14cell',
  },
  tide: {
    layers: 'lace:0.26,lace:0.11',
    layerColors: ['#12628f', '#c9f7ee', '#f3c969', '#17a8b5'],
    background: '#06162a',
    color: '#5fd0d6',
    nailColor: '#eefaf4',
    lineWidth: '0.13cell',
    nailSize: '0cell',
  },
  blossom: {
    layers: 'rings:0.42,lace:0.1',
    layerColors: ['#f7bfc2', '#9c1248', '#d9a441', '#4d7a52'],
    background: '#fdf7f0',
    color: '#c2356b',
    nailColor: '#9c1248',
    lineWidth: '0.11cell',
    nailSize: '0.16cell',
  },
  linocut: {
    isCut: true,
    layerColors: ['#e3a63a', '#b8202f', '#1d2b45', '#2c7a6b'],
    background: '#f8f3e8',
    color: '#b8202f',
    fill: 'string',
    nailColor: '#2b2522',
    lineWidth: '0.07cell',
    nailSize: '0cell',
  },
};
