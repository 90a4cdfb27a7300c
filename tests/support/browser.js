import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const onPath = (name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
const candidates = process.env.CHROMIUM
  ? [process.env.CHROMIUM]
  : ['chromium', 'chromium-browser', 'google-chrome'].flatMap(onPath);

export const browserPath = candidates.find(existsSync);

export async function launch() {
  const { chromium } = await import('playwright-core');
  return chromium.launch({
    executablePath: browserPath,
    args: ['--disable-background-networking', '--disable-component-update'],
  });
}
