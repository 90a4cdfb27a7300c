import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { browserPath, firefoxPath } from './browser.js';

export default function setup() {
  if (!browserPath && process.env.REQUIRE_BROWSER)
    throw new Error('REQUIRE_BROWSER is set, but no Chromium was found.');
  if (!firefoxPath && process.env.REQUIRE_BROWSER) throw new Error('REQUIRE_BROWSER is set, but no Firefox was found.');
  process.env.TEST_SCRATCH = mkdtempSync(join(tmpdir(), 'tour-art-tests-'));
  return () => {
    rmSync(process.env.TEST_SCRATCH, { recursive: true, force: true });
    if (!firefoxPath) console.log('Skipped the test in Firefox: none was found on PATH or in FIREFOX.');
    if (!browserPath) console.log('Skipped the browser tests: no Chromium was found on PATH or in CHROMIUM.');
  };
}
