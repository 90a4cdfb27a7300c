/// <reference types="node" preserve="true" />
export * from './core.js';
export { readPixels } from './node/read/decode.js';
export { type LetteringOptions, letteringMask } from './node/read/lettering.js';
export { readMask } from './node/read/masks.js';
export { type Listed, listTours, loadTour, type StoredTour, saveTour } from './node/store/store.js';
export { writeKit } from './node/write/kit.js';
export { type PictureOptions, writePicture } from './node/write/pictures.js';
