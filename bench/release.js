// Times are compared with a release, which does not move as the code does, and is as fast or slow as the machine is.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const COMMIT = '8bb9ec1';
const ROOT = fileURLToPath(new URL('..', import.meta.url));
const FOLDER = join(ROOT, '.cache', `tour-art-${COMMIT}`);

/** The release's command. The first call builds it from this clone's history. */
export function releasedMain() {
  if (!existsSync(FOLDER)) {
    console.log(`  Building ${COMMIT} to compare with.`);
    const cwd = `${FOLDER}.partial`;
    rmSync(cwd, { recursive: true, force: true });
    mkdirSync(cwd, { recursive: true });
    execFileSync('git', ['archive', '--output', join(cwd, 'release.tar'), COMMIT], { cwd: ROOT });
    execFileSync('tar', ['-xf', 'release.tar'], { cwd });
    execFileSync('npm', ['ci', '--no-audit', '--no-fund'], { cwd, stdio: ['ignore', 'ignore', 'inherit'] });
    renameSync(cwd, FOLDER);
  }
  return join(FOLDER, 'dist/cli/main.js');
}
