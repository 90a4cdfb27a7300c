import { artworkOf } from '../../model/artwork.js';
import { state, subscribe, update, type Work } from './state.js';

const KEPT: readonly (keyof Work)[] = [
  'shape',
  'undo',
  'redo',
  'search',
  'solution',
  'standing',
  'variations',
  'look',
  'format',
  'kit',
  'tab',
];

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Brings back the work of the last visit, and from then on writes down every change to it. */
export async function remember(): Promise<void> {
  const opening = indexedDB.open('tour-art', 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore('work');
  const database = await settled(opening);
  const reading = database.transaction('work').objectStore('work');
  const values = await Promise.all(KEPT.map((key) => settled(reading.get(key))));
  update(Object.fromEntries(KEPT.map((key, i) => [key, values[i] ?? state[key]])));
  // The first release kept tours, which had no id and no request.
  const variations = state.variations.map((variation) => ({ ...variation, solution: artworkOf(variation.solution) }));
  update({ solution: state.solution && artworkOf(state.solution), variations });
  subscribe((changes) => {
    const changed = KEPT.filter((key) => key in changes);
    if (changed.length === 0) return;
    const writing = database.transaction('work', 'readwrite', { durability: 'relaxed' });
    for (const key of changed) writing.objectStore('work').put(state[key], key);
    writing.commit();
  });
}
