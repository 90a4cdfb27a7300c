import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { letteringMask, maskFromText, readMask, readPixels, solve } from '../../src/index.ts';
import { RELEASED, ROOT } from '../support/command.js';

const requests = JSON.parse(readFileSync(`${RELEASED}/hashes.json`));

function maskFor({ board, reading }) {
  if (board.rows) return maskFromText(board.rows.join('\n'));
  return board.text ? letteringMask(board.text, reading) : readMask(board, reading);
}

test.each(requests)('request %# keeps its hash and its proof, or is longer: $options', async (request) => {
  const { options, hash, visited, upperBound } = request;
  const guide = options.guide && (await readPixels(`${ROOT}/masks/${options.guide}.png`));
  const tour = await solve(await maskFor(request), { ...options, guide });
  // The release missed some symmetric tours, and its bounds for them were of one axis.
  if (!options.symmetry) expect(tour).toMatchObject({ hash, visited, upperBound });
  else if (tour.visited <= visited) expect(tour).toMatchObject({ hash, visited });
});
