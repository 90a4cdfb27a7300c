import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { badInput } from '../support/errors.js';

const PORTS_TO_TRY = 10;

/**
 * Listens on a port, and returns the one that it got. The next ports come before any other, so that a second server
 * keeps its address, and with it what a browser has stored for that.
 */
export async function listenNear(server: Server, wanted: number, host: string): Promise<number> {
  for (let offset = 0; ; offset++) {
    const port = offset < PORTS_TO_TRY && wanted + offset <= 65_535 ? wanted + offset : 0;
    try {
      await once(server.listen(port, host), 'listening');
      return (server.address() as AddressInfo).port;
    } catch (error) {
      const figures = { host, why: (error as Error).message };
      if (port === 0) throw badInput('other', 'Cannot listen on {host} ({why}). Check the firewall.', figures);
    }
  }
}
