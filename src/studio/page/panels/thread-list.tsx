import type { JSX } from 'preact';
import type { Artwork } from '../../../model/artwork.js';
import { layoutOf } from '../../../render/layout.js';
import { polylinesOf } from '../../../render/strings/polylines.js';
import { isMulticolored } from '../../../solve/threads/plan.js';
import type { Color } from '../../../support/color.js';
import { colorName } from '../../../support/color-names.js';
import { Section } from '../controls/field.js';
import { Swatch } from '../controls/inputs.js';
import { shown, threadNames, windingOrder } from '../making/shown.js';
import { mergeThreads } from '../stage/painting.js';
import type { Draft } from '../state/draft.js';
import { edit } from '../state/editing.js';

/** The threads from the first wound to the last, each to be recoloured, moved, or merged into another. */
export function Threads({ draft, tour }: { draft: Draft; tour: Artwork }): JSX.Element {
  const { picture, style } = shown();
  const names = windingOrder(tour, draft.order).map((layer) => threadNames(tour)[layer]);
  const cords = picture && style ? polylinesOf(picture, style, layoutOf(picture.board, style)) : [];
  const colors = names.map((_, place) => cords.find(({ layer }) => layer === place)?.colorAt(0) ?? '#000000');
  const swap = (place: number): void => edit({ order: names.toSpliced(place - 1, 2, names[place], names[place - 1]) });
  // Each keeps the colour that it shows, also where the look gave it that.
  const dye = (place: number, color: Color, gesture?: string): void =>
    edit(
      {
        dyes: Object.fromEntries(names.map((name, at) => [name, at === place ? color : colors[at].slice(0, 7)])),
        look: { ...draft.look, color: undefined, gradient: undefined, palette: undefined },
      },
      gesture,
    );
  return (
    <Section title="Threads, from the bottom up">
      {names.map((name, place) => (
        <div class="thread" key={name}>
          <Swatch
            label={`Thread ${place + 1}`}
            value={colors[place]}
            onChange={(color, gesture) => dye(place, color, gesture)}
          />
          <span>{colorName(colors[place])}</span>
          {isMulticolored(tour.board) && (
            <select
              aria-label={`Merge thread ${place + 1}`}
              value=""
              onChange={({ currentTarget }) => mergeThreads(name, currentTarget.value)}
            >
              <option value="">Merge into…</option>
              {names.map(
                (other, at) =>
                  other !== name && (
                    <option key={other} value={other}>
                      {colorName(colors[at])}
                    </option>
                  ),
              )}
            </select>
          )}
          <button
            type="button"
            aria-label={`Wind thread ${place + 1} earlier`}
            disabled={place === 0}
            onClick={() => swap(place)}
          >
            ↑
          </button>
          <button
            type="button"
            aria-label={`Wind thread ${place + 1} later`}
            disabled={place === names.length - 1}
            onClick={() => swap(place + 1)}
          >
            ↓
          </button>
        </div>
      ))}
    </Section>
  );
}
