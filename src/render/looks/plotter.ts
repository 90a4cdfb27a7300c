import type { DrawingContext, Renderer } from '../strings/polylines.js';

/** A pen cannot fill, so it draws a ring for each nail. */
export const plotter = ({ nails, layout, style }: DrawingContext): Renderer => ({
  nails: () => [
    { kind: 'dots', points: nails, radius: layout.nailSize / 2, color: style.nailColor, outline: layout.lineWidth / 2 },
  ],
});
