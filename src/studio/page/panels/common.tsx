import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Inspection } from '../../../analyse/inspect/inspect.js';
import type { Mask } from '../../../model/board.js';
import { labelOf } from '../../voice.js';
import { Hints, Section } from '../controls/field.js';
import { Choice } from '../controls/inputs.js';
import { shown } from '../making/shown.js';
import { runJob } from '../making/workers.js';
import { inspectionKey } from '../stage/content.js';
import { type Draft, tourOf } from '../state/draft.js';
import { setLook } from '../state/editing.js';
import { state, update } from '../state/state.js';

export function SavedPortrait(): JSX.Element {
  return (
    <Section title="Portrait">
      <Hints
        lines={[
          'A saved portrait keeps its line, and not its photograph. To draw it anew, choose the photograph on the Start tab.',
        ]}
      />
    </Section>
  );
}

const PAPERS = ['A5', 'A4', 'A3', 'A2', 'A1', 'A0', 'Letter', '30x30cm', '50x70cm', '24x36in', '4500x5400px'];

export function PaperChoice({ look }: Pick<Draft, 'look'>): JSX.Element {
  const onChange = (paper?: string): void =>
    setLook({ paper, cellSize: undefined, orientation: paper ? look.orientation : undefined });
  return (
    <Choice
      label={labelOf('paper')}
      option="paper"
      none="cropped to the shape"
      value={look.paper}
      choices={PAPERS}
      onChange={onChange}
    />
  );
}

/** Inspects a draft's board for as long as a panel shows that. It waits for the tour, which may change the board. */
export function useInspection(draft: Draft, board?: Mask): Inspection | undefined {
  const key = inspectionKey(draft);
  const isSettled = tourOf(draft) !== undefined || shown().problem !== undefined;
  useEffect(() => {
    if (!board?.on.includes(1) || !isSettled || state.inspection?.key === key) return;
    const canceller = new AbortController();
    runJob('inspect', { mask: board, search: draft.search }, { cancel: canceller.signal }).then(
      (found) => update({ inspection: { key, found } }),
      () => undefined,
    );
    return () => canceller.abort();
  }, [key, isSettled]);
  return state.inspection?.key === key ? state.inspection.found : undefined;
}
