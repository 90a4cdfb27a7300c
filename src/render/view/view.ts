// A built piece as a camera sees it.

import type { View } from '../../model/options/look.js';
import type { Steps } from '../../support/steps.js';
import type { Raster } from '../scene.js';
import type { DrawingContext } from '../strings/polylines.js';
import { cameraFor } from './camera.js';
import { groundOf } from './ground.js';
import { defocus, exposed } from './lens.js';
import { pieceOf } from './piece.js';
import { rasterised } from './rasterise.js';
import { linearOf, scaled } from './shading.js';
import { shadowsOf } from './shadows.js';
import { solidsOf } from './solids.js';

/** Photographs a drawing, whose page is the board. It gives nothing where it was told to stop. */
export function* photographed(
  drawing: DrawingContext,
  view: View,
  [width, height]: readonly number[],
): Steps<Raster | undefined> {
  if (yield { stage: 'Photographing', done: 0 }) return undefined;
  const piece = pieceOf(drawing);
  const camera = cameraFor(piece, view, width, height);
  const shadows = shadowsOf(piece, camera);
  const thread = scaled(linearOf(piece.stretches.at(-1)?.color ?? piece.board.color), 0.7);
  const around = { shadows, board: linearOf(piece.board.color), thread };
  const frame = yield* rasterised(solidsOf(piece, camera), groundOf(piece, camera.eye, around), camera, around);
  if (!frame || (camera.aperture > 0 && !(yield* defocus(frame, camera)))) return undefined;
  return { width, height, rgb: exposed(frame) };
}
