// Every route runs on a worker, so that no print, kit or large picture holds up the page's other requests.

import { sharp } from '../../node/packages.js';
import { collected } from '../../support/chunks.js';
import { type Outcome, outcomeOf } from '../../support/errors.js';
import { route } from './routes.js';

export interface RouteMessage {
  /** The method and the path. */
  readonly name: string;
  readonly query: string;
  readonly body: Uint8Array;
  readonly store: string;
}

/** Gives nothing for an address that is no route. */
export function runJob({
  name,
  query,
  body,
  store,
}: RouteMessage): Promise<Outcome<{ type: string; bytes: Uint8Array } | undefined>> {
  return outcomeOf(async () => {
    const bytes = Buffer.from(body.buffer, body.byteOffset, body.length);
    const reply = await route({ name, query: new URLSearchParams(query), body: bytes, store });
    return reply && { type: reply.type, bytes: await collected(reply.body) };
  });
}

// The first picture that is dropped should not wait for this. Its own request tells of any failure.
try {
  sharp();
} catch {}
