// A kit's own file holds its data. The site's player takes them from its link.

import type { PlayerData } from './data.js';
import { fragmentParts } from './device.js';
import { unpackedFromLink } from './link.js';
import { element, play } from './play.js';

const own = element('tour').textContent;
const { link } = fragmentParts();
const data: PlayerData | undefined = own ? JSON.parse(own) : unpackedFromLink(link);

if (data) {
  element('help').remove();
  play(data);
} else {
  element('help').textContent =
    'This link holds no piece, or was cut short. Copy all of it, or make it again in the studio, on the Keep tab.';
}

if (!own) {
  // Another piece's link differs only in its fragment, for which a browser loads nothing.
  addEventListener('hashchange', () => fragmentParts().link !== link && location.reload());
  navigator.serviceWorker?.register('service-worker.js').catch(() => undefined);
}
