import { spawn } from 'node:child_process';
import { DEFAULT_STORE } from '../../node/store/store.js';
import { startStudio } from '../../studio/server/server.js';
import { checkWhole } from '../../support/errors.js';
import type { Command, Given } from '../command.js';
import { STORE } from '../flags.js';
import { EXIT, notify, print } from '../terminal.js';

const USUAL_PORT = 4680;

const STUDIO = {
  port: { takes: 'number', help: `The port on 127.0.0.1 (${USUAL_PORT}, or another if that is busy)` },
  open: { takes: 'switch', help: '--no-open leaves the browser closed' },
  store: STORE.store,
} as const;

function openBrowser(address: string): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };
  spawn(openers[process.platform] ?? 'xdg-open', [address], { stdio: 'ignore', detached: true })
    .on('error', () => notify('No browser could be opened. Open the address by hand.'))
    .unref();
}

async function run(_: string | undefined, given: Given<typeof STUDIO>): Promise<number> {
  const wanted = checkWhole('--port', given.port ?? USUAL_PORT, 0, 65_535);
  const port = await startStudio(given.store ?? DEFAULT_STORE, wanted);
  const address = `http://127.0.0.1:${port}/`;
  if (wanted !== 0 && port !== wanted) notify(`Port ${wanted} is not free, so the studio took ${port}.`);
  print(address);
  notify('The studio is running. Press Ctrl-C to stop it.');
  if (given.open !== false) openBrowser(address);
  return EXIT.done;
}

export const studioCommand: Command = {
  name: 'studio',
  summary: 'Make a piece by eye, in the browser',
  groups: { Studio: STUDIO },
  examples: [['studio', 'Open the studio']],
  run,
};
