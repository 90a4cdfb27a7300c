/// <reference types="node" preserve="true" />
export * from './core.js';
export type { Edition } from './make/edition/edition.js';
export type { LetteringOptions } from './make/host.js';
export type { LookOptions } from './make/read/look.js';
export type { VariationOptions } from './make/variations.js';
export type { Listed } from './model/saved/listing.js';
export { letteringMask } from './node/lettering.js';
export { type EditionOptions, writeEdition } from './node/library/edition.js';
export { writeKit } from './node/library/kit.js';
// Those of these that the core has too can here read files and use all cores.
export {
  makeArtwork,
  readMask,
  readPixels,
  readStyle,
  restyle,
  sceneOf,
  solve,
  solvePortrait,
  variations,
} from './node/library/making.js';
export { writeMask } from './node/library/masks.js';
export { type PictureOptions, writePicture, writeScene } from './node/library/pictures.js';
export { listTours } from './node/store/list.js';
export { loadTour, type StoredTour } from './node/store/load.js';
export { removeArtwork, renameArtwork } from './node/store/manage.js';
export { type SavedArtwork, saveArtwork, saveTour } from './node/store/save.js';
