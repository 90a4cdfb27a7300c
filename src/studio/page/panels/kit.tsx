import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type KitOptions, type KitPlan, planKit } from '../../../kit/plan.js';
import { shoppingRows } from '../../../kit/shopping.js';
import type { Artwork } from '../../../model/artwork.js';
import { boundsOf } from '../../../model/board.js';
import { fitToBoard } from '../../../model/build.js';
import { KIT } from '../../../model/options/kit.js';
import { messageOf } from '../../../support/errors.js';
import { type Message, worded } from '../../../support/messages.js';
import { counted } from '../../../support/words.js';
import { studioVoice } from '../../voice.js';
import { Action, downloading } from '../controls/action.js';
import { Facts, Hints, Problem, Section } from '../controls/field.js';
import { Setting } from '../controls/inputs.js';
import { isSavedPortrait } from '../state/draft.js';
import { setReading } from '../state/editing.js';
import { currentDraft, state, update } from '../state/state.js';
import { PhonePlayer } from './phone.js';

function fitOf({ board }: Artwork, kit: KitOptions): number | undefined {
  try {
    const { cells, fits } = fitToBoard(board, kit);
    const { width, height } = boundsOf(board);
    return fits ? cells : Math.min(cells, Math.max(width, height) - 1);
  } catch {
    // The kit's own plan tells what is wrong.
    return undefined;
  }
}

export function Kit({ artwork }: { artwork?: Artwork }): JSX.Element {
  const { kit } = state;
  const { plan, problem } = useMemo((): { plan?: KitPlan; problem?: Message } => {
    try {
      return { plan: artwork && planKit(artwork, kit) };
    } catch (error) {
      return { problem: messageOf(error) };
    }
  }, [artwork, kit]);
  const setKit = (changes: KitOptions): void =>
    update({
      kit: {
        ...kit,
        ...(changes.board && { width: undefined }),
        ...(changes.width && { board: undefined }),
        ...changes,
      },
    });
  const setting = { group: KIT, values: kit, onChange: setKit, isApart: true };
  const fit = artwork && kit.board && !isSavedPortrait(currentDraft()) ? fitOf(artwork, kit) : undefined;
  const box = artwork && boundsOf(artwork.board);
  const cells = fit && box && fit !== Math.max(box.width, box.height) ? fit : 0;

  const words = (each: Message): string => worded(each, studioVoice(KIT));
  return (
    <Section title="Maker's kit">
      <Setting name="board" {...setting} none="one that you have: 60x40cm" />
      <Setting name="width" {...setting} none="or of the nails: 60cm" />
      <Problem text={problem && words(problem)} />
      <Hints lines={plan?.messages.map(words) ?? []} />
      {cells > 0 && (
        <button type="button" onClick={() => setReading({ cells })}>
          Fit it to this board, with {counted(cells, 'cell')} across
        </button>
      )}
      <Setting name="threadSize" {...setting} none="1mm" />
      <Setting name="paper" {...setting} choices={['A4', 'Letter', 'A3']} />
      <Facts rows={plan ? shoppingRows(plan) : []} />
      <Action label="Download kit" work={downloading('-kit.pdf', kit)} />
      <Action label="Download winding player" work={downloading('-player.html', kit)} />
      <PhonePlayer />
    </Section>
  );
}
