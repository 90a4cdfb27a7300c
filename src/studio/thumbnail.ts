import { type Artwork, withLook } from '../model/artwork.js';
import { lookOf } from '../model/look/look.js';
import { PICTURE } from '../model/options/look.js';
import { checked } from '../model/options/option.js';
import { layoutOf } from '../render/layout-of.js';
import { styleOf } from '../render/style.js';

const THUMBNAIL_SIDE = 240;

/** An artwork in its look, small and without its page. */
export function asThumbnail(artwork: Artwork): Artwork {
  const style = styleOf(artwork.look, artwork.medium);
  const { cell, lineWidth, nailSize, shape } = layoutOf(artwork.board, style);
  const { cellSize: _size, margin: _margin, numbers: _numbers, ...drawn } = PICTURE;
  // A width in pixels or millimetres keeps its share of a cell.
  const sizes = {
    nailSize: `${(nailSize / cell).toFixed(3)}cell`,
    lineWidth: style.usesThread.width ? undefined : `${Math.max(0.01, lineWidth / cell).toFixed(3)}cell`,
    cellSize: (THUMBNAIL_SIDE / Math.max(shape.width, shape.height)).toFixed(4),
  };
  return withLook(artwork, lookOf({ ...checked(drawn, artwork.look), ...sizes }));
}
