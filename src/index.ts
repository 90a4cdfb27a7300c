/// <reference types="node" preserve="true" />

import { WRITING } from './formats/options.js';
import { EDITION } from './make/edition/options.js';
import { MAKE, RUN, SOLVE, strict, strictAsync } from './make/strict.js';
import { BOARD, READING } from './model/options/board.js';
import { KIT } from './model/options/kit.js';
import { LOOK } from './model/options/look.js';
import { CORES, VARYING } from './model/options/search.js';
import * as letteringModule from './node/lettering.js';
import * as editionModule from './node/library/edition.js';
import * as kitModule from './node/library/kit.js';
import * as makingModule from './node/library/making.js';
import * as picturesModule from './node/library/pictures.js';

export * from './core.js';
export type { Edition } from './make/edition/edition.js';
export type { LetteringOptions } from './make/host.js';
export type { LookOptions } from './make/read/look.js';
export type { VariationOptions } from './make/variations.js';
export type { Listed } from './model/saved/listing.js';

export type { EditionOptions } from './node/library/edition.js';

export { readPixels, readStyle } from './node/library/making.js';
export { writeMask } from './node/library/masks.js';
export { writeScene } from './node/library/pictures.js';
export { listTours } from './node/store/list.js';
export { loadTour, type StoredTour } from './node/store/load.js';
export { removeArtwork, renameArtwork } from './node/store/manage.js';
export { type SavedArtwork, saveArtwork, saveTour } from './node/store/save.js';

// Those of these that the core has too can here read files and use all cores.
export const makeArtwork = strictAsync(makingModule.makeArtwork, 1, MAKE, RUN);
export const solvePortrait = strictAsync(makingModule.solvePortrait, 1, MAKE, RUN, ['shape']);
export const solve = strictAsync(makingModule.solve, 1, SOLVE, RUN, CORES);
export const sceneOf = strict(makingModule.sceneOf, 1, LOOK);
export const variations = strictAsync(makingModule.variations, 1, SOLVE, RUN, BOARD, VARYING, LOOK);
export const restyle = strictAsync(makingModule.restyle, 1, LOOK);
export const readMask = strictAsync(makingModule.readMask, 1, READING);
export const letteringMask = strict(letteringModule.letteringMask, 1, READING, ['font', 'piece']);
export const writePicture = strictAsync(picturesModule.writePicture, 2, LOOK, WRITING, RUN);
export const writeKit = strictAsync(kitModule.writeKit, 2, KIT);
export const writeEdition = strictAsync(
  editionModule.writeEdition,
  1,
  MAKE.filter((name) => name !== 'edition'),
  RUN,
  EDITION,
);
