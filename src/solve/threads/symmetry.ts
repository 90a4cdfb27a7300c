import { boundsOf, type Mask } from '../../model/board.js';
import type { Symmetry } from '../../model/options/search.js';
import { badInput } from '../../support/errors.js';
import { type Message, message } from '../../support/messages.js';

/** The share of cells whose image has another colour, up to which a picture counts as nearly symmetric. */
const NEARLY = 0.12;

/** Each square's image about the middle of the shape, or -1. A mirror's axis is upright. */
export function imageAcross(mask: Mask, symmetry: Symmetry): (id: number) => number {
  const { left, top, width, height } = boundsOf(mask);
  return (id) => {
    const [x, row] = [2 * left + width - 1 - (id % mask.width), Math.floor(id / mask.width)];
    const y = symmetry === 'mirror' ? row : 2 * top + height - 1 - row;
    return x >= 0 && y >= 0 && x < mask.width && y < mask.height ? y * mask.width + x : -1;
  };
}

/** Makes a nearly symmetric picture exactly so, colours and all, by copying one half over the other. */
export function symmetrisedColors(mask: Mask, symmetry: Symmetry, messages: Message[]): Mask {
  const image = imageAcross(mask, symmetry);
  const on = mask.on.slice();
  const colors = mask.colors?.slice() ?? new Uint8Array(3 * on.length);
  const keyAt = (id: number): string => String(on[id] && colors.subarray(3 * id, 3 * id + 3));
  let [cells, changed] = [0, 0];
  for (let id = 0; id < on.length; id++) {
    const other = image(id);
    cells += mask.on[id];
    if (other <= id || keyAt(id) === keyAt(other)) continue;
    const [from, to] = on[id] ? [id, other] : [other, id];
    on[to] = 1;
    colors.copyWithin(3 * to, 3 * from, 3 * from + 3);
    changed++;
  }
  if (2 * changed > NEARLY * cells) {
    throw badInput(
      'unsuitable',
      `This picture has no {symmetry} symmetry${symmetry === 'mirror' ? ' from left to right' : ''}: {share}% of its cells lack an image of their colour. Leave out [symmetry].`,
      { symmetry, share: Math.round((200 * changed) / cells) },
    );
  }
  if (changed > 0)
    messages.push(
      message(
        'adjusted',
        'The picture was nearly symmetric, and was made so: {changed cell} changed.',
        { changed },
        'symmetry',
      ),
    );
  return { ...mask, on, colors };
}
