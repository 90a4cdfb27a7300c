/// <reference types="node" preserve="true" />
export * from './core.js';
export type { Listed } from './model/saved/listing.js';
export { type Edition, type EditionOptions, writeEdition } from './node/edition/edition.js';
export { type MakeOptions, makeArtwork } from './node/make.js';
// In Node these two use all cores, and the first takes a path too.
export { solvePortrait } from './node/portrait.js';
export { readPixels } from './node/read/decode.js';
export { type LetteringOptions, letteringMask } from './node/read/lettering.js';
export { type LookOptions, restyle } from './node/read/look.js';
export { readMask } from './node/read/masks.js';
export { readStyle } from './node/read/style-file.js';
export { solve } from './node/solve.js';
export { listTours } from './node/store/list.js';
export { loadTour, type StoredTour } from './node/store/load.js';
export { removeArtwork, renameArtwork } from './node/store/manage.js';
export { type SavedArtwork, saveArtwork, saveTour } from './node/store/save.js';
export { sceneOf } from './node/type/scene.js';
export { variations } from './node/variations.js';
export { writeKit } from './node/write/kit.js';
export { writeMask } from './node/write/masks.js';
export { type PictureOptions, writePicture, writeScene } from './node/write/pictures.js';
export type { VariationOptions } from './solve/variations.js';
