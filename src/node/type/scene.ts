import type { StyleOptions } from '../../model/look.js';
import type { Pixels } from '../../model/pixels.js';
import { drawingOf, sceneFrom, styleFor } from '../../render/compose.js';
import type { Drawable } from '../../render/cords.js';
import type { Scene } from '../../render/scene.js';
import { faceFor, typesetter } from './captions.js';

/** `sceneOf` with the packaged faces at hand, and a caption's font by its path. */
export function sceneOf(tour: Drawable, options: StyleOptions = {}, photo?: Pixels): Scene {
  const captionFont = faceFor(options.captionFont, options.caption ?? tour.look?.caption);
  return sceneFrom(drawingOf(tour, { ...styleFor(tour, { ...options, captionFont }, photo), typesetter }));
}
