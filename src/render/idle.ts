import type { Artwork } from '../model/artwork.js';
import type { StyleOptions } from '../model/look.js';
import { LOOK } from '../model/options/look.js';
import { idleAmong } from '../model/options/option.js';
import { layerCount } from '../model/tour.js';
import { alphaOf, isDark } from '../support/color.js';
import { type Message, message } from '../support/messages.js';
import { styleOf } from './style.js';

/** Notices for those of the `given` options that this artwork, in these formats, cannot show. */
export function idleLooks(artwork: Artwork, given: StyleOptions, formats?: readonly string[]): Message[] {
  const { board, strings, look, medium } = artwork;
  const style = styleOf(look, medium);
  const isNegative =
    medium !== undefined &&
    alphaOf(style.background) > 0.5 &&
    isDark(style.background) !== isDark(styleOf({}, medium).background);
  const hasNails = style.nailSize.amount > 0;
  const facts = {
    ...look,
    formats,
    layers: layerCount(artwork),
    hasNails,
    hasLoops: strings.some(({ closed }) => closed),
  };
  const places = layerCount(artwork) > 1 ? layerCount(artwork) : strings.length;
  const spare = (look.palette?.length ?? 0) - places;
  const isFlattened = alphaOf(style.background) < 1 && formats?.some((format) => /^jpe?g$/.test(format));
  return [
    ...idleAmong(LOOK, given, facts),
    isNegative &&
      message(
        'advice',
        `This was made for a ${isDark(style.background) ? 'light' : 'dark'} ground, and on this [background] it is a negative. Give this look to <portray> with the photograph.`,
      ),
    given.color === 'mask' &&
      !board.colors &&
      message('no-effect', 'This mask has no colours of its own, so [color mask] gives the usual one.'),
    given.palette !== undefined &&
      spare > 0 &&
      message(
        'left-out',
        `[palette] has {spare colour} too many: each colours one ${layerCount(artwork) > 1 ? 'layer' : 'string'}, and this tour has {places}. [gradient] runs one string through several.`,
        { spare, places },
      ),
    given.background !== undefined &&
      isFlattened &&
      message('adjusted', 'A JPEG cannot be transparent, so white lies behind its [background].'),
  ].filter((each) => typeof each === 'object');
}
