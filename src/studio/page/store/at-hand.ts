import { surroundings } from '../host/page.js';
import { STORE_IN_BROWSER } from './in-browser.js';
import { STORE_ON_DISK } from './on-disk.js';
import type { PieceStore } from './store.js';

export const STORE_AT_HAND: PieceStore = surroundings.hasServer ? STORE_ON_DISK : STORE_IN_BROWSER;
