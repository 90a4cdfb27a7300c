// People sell and post their exports. So an export holds nothing of the user's that it does not show, except a title
// that they gave that one piece. Settings and the digests of files stay, as neither reveals any content.

import { type Artwork, PRIVATE_PARTS, type PrivatePart, redactedCopy } from '../model/artwork.js';
import { isMulticolored, type Mask } from '../model/board.js';
import { isFaceName } from '../model/look/face.js';
import type { Look } from '../model/look/look.js';
import { sampleMaskPath } from '../model/samples.js';
import { packColors } from '../model/saved/colors.js';
import { visitedBy } from '../model/tour.js';
import { lineSamplesOf } from '../render/looks/photo-samples.js';
import type { Style } from '../render/style.js';

const UNNAMED = 'unnamed';

/** A board's name where it is a sample's or a rectangle's, or else its lettering. Any other is a file's name. */
function publicNameOf({ name = '', reading }: Mask): string | undefined {
  if (sampleMaskPath(name) || /^\d+x\d+$/.test(name)) return name;
  return reading?.text === undefined ? undefined : String(reading.text).replace(/\s+/g, ' ');
}

/** What an export may call its artwork. */
export function titleOf({ name, isNamePrivate, board, request }: Artwork): string {
  return (isNamePrivate ? undefined : name) ?? publicNameOf(board) ?? (request?.portrait ? 'Portrait' : 'String art');
}

/** The colours of a mask's cells are a thumbnail of its picture, unless they are its threads or all alike. */
function shownColors(artwork: Artwork, style?: Style): Mask['colors'] {
  const { board } = artwork;
  if (isMulticolored(board) || packColors(board)?.length === 6) return board.colors;
  if (style?.coloring.by !== 'mask') return undefined;
  const { on } = visitedBy(artwork);
  return board.colors?.map((value, at) => (on[Math.floor(at / 3)] ? value : 0));
}

/** A user's font keeps only the lines that are drawn. */
function shownFont({ captionFont: face }: Look, lines: readonly string[]): Look['captionFont'] {
  if (typeof face !== 'object') return face;
  const shown = Object.entries(face.lines).filter(([text]) => lines.includes(text));
  return { ...face, name: UNNAMED, lines: Object.fromEntries(shown) };
}

/** The artwork as an export carries it. `style` is the one that it is drawn in; a kit, which shows no look, has none. */
export function redacted(artwork: Artwork, style?: Style): Artwork {
  const { board, look } = artwork;
  const { photo, caption, captionFont: _, ...settings } = look;
  const hasCaption = style !== undefined && !board.wrap && !style.repeat;
  const captionFont = shownFont(look, hasCaption ? style.caption.lines.map(({ text }) => text) : []);
  const hasOwnFont = board.reading?.font !== undefined && !isFaceName(board.reading.font);
  const rest = {
    ...artwork,
    name: artwork.isNamePrivate ? undefined : artwork.name,
    board: {
      ...board,
      name: publicNameOf(board),
      colors: shownColors(artwork, style),
      ...(hasOwnFont && { reading: { ...board.reading, font: UNNAMED } }),
    },
    look: {
      ...settings,
      ...(caption !== undefined && hasCaption && { caption }),
      ...(captionFont && { captionFont }),
      ...(photo && style && { photo: lineSamplesOf(photo, artwork, style) }),
    },
  };
  const isWithheld: Record<PrivatePart, boolean> = {
    name: rest.board.name !== board.name,
    colors: rest.board.colors !== board.colors,
    photo: photo !== undefined,
    widths: photo !== undefined && !style,
    caption: rest.look.caption !== caption,
    font: hasOwnFont || typeof captionFont === 'object',
  };
  const withheld = PRIVATE_PARTS.filter((part) => isWithheld[part] || artwork.redaction?.withheld.includes(part));
  return redactedCopy(rest, artwork.id, withheld);
}
