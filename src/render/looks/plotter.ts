import type { Manner, Sitting } from '../cords.js';

/** A pen cannot fill, so it draws a ring for each nail. */
export const plotter = ({ nails, layout, style }: Sitting): Manner => ({
  nails: () => [
    { kind: 'dots', points: nails, radius: layout.nailSize / 2, color: style.nailColor, outline: layout.lineWidth / 2 },
  ],
});
