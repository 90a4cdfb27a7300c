import { STUDIO } from '../../model/options/files.js';
import { type Flags, withDefaults } from '../../model/options/option.js';
import type { Command } from '../command.js';
import { EXIT, notify, print } from '../terminal.js';

function openBrowser(address: string): void {
  const { spawn } = process.getBuiltinModule('node:child_process');
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };
  spawn(openers[process.platform] ?? 'xdg-open', [address], { stdio: 'ignore', detached: true })
    .on('error', () => notify('No browser could be opened. Open the address by hand.'))
    .unref();
}

async function run(_: readonly string[], given: Flags<typeof STUDIO>): Promise<number> {
  const { startStudio } = await import('../../studio/server/server.js');
  const { port: wanted, store, open } = withDefaults(STUDIO, given);
  const port = await startStudio(store, wanted);
  const address = `http://127.0.0.1:${port}/`;
  if (wanted !== 0 && port !== wanted) notify(`Port ${wanted} is not free, so the studio took ${port}.`);
  print(address);
  notify('The studio is running. Press Ctrl-C to stop it.');
  if (open) openBrowser(address);
  return EXIT.done;
}

export const studioCommand: Command = {
  name: 'studio',
  operands: [],
  summary: 'Make a piece by eye, in the browser',
  groups: { Studio: STUDIO },
  examples: [['studio', 'Open the studio']],
  run,
};
