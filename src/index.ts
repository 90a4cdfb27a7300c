/// <reference types="node" preserve="true" />
export * from './core.js';
export { readPixels } from './node/decode.js';
export { writeKit } from './node/kit.js';
export { type LetteringOptions, letteringMask } from './node/lettering.js';
export { readMask } from './node/masks.js';
export { type PictureOptions, writePicture } from './node/pictures.js';
export { type Listed, listTours, loadTour, type StoredTour, saveTour } from './node/store.js';
