import { shown } from '../making/shown.js';
import { subscribe, update } from '../state/state.js';
import { siteAddress } from './assets.js';
import { surroundings } from './page.js';

/** Stores the site for use offline. It waits for the first piece, which should have the network to itself. */
export function keepOffline(): void {
  if (surroundings.hasServer || !navigator.serviceWorker) return;
  const leave = subscribe(() => {
    const { artwork, problem } = shown();
    if (!artwork && !problem) return;
    queueMicrotask(() => leave());
    void register().catch(() => undefined);
  });
}

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register(siteAddress('service-worker.js'));
  const report = (): void => {
    const { active, waiting } = registration;
    update({ offline: active ? (waiting ? 'outdated' : 'ready') : undefined });
  };
  const watch = (): void => registration.installing?.addEventListener('statechange', report);
  registration.addEventListener('updatefound', watch);
  watch();
  report();
}
