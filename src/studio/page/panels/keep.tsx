import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { EXTENSIONS } from '../../../formats/table.js';
import { type KitOptions, type KitPlan, planKit } from '../../../kit/plan.js';
import { shoppingRows } from '../../../kit/shopping.js';
import { EDITION } from '../../../make/edition/options.js';
import { type Artwork, nameOf } from '../../../model/artwork.js';
import { KIT } from '../../../model/options/kit.js';
import { messageOf } from '../../../support/errors.js';
import { renderLine } from '../../../support/flags.js';
import { type Message, worded } from '../../../support/messages.js';
import { fileStem, stemFor } from '../../../support/names.js';
import { counted } from '../../../support/words.js';
import { linesWritten } from '../../../support/writing.js';
import { studioVoice } from '../../voice.js';
import { Action, type ActionContext, downloading } from '../controls/action.js';
import { Facts, Hints, Problem, Section } from '../controls/field.js';
import { Choice, Entry, Setting } from '../controls/inputs.js';
import { saveToStore } from '../making/api.js';
import { zippedEdition } from '../making/edition.js';
import { finishedArtwork, shown } from '../making/shown.js';
import { isSavedPortrait } from '../state/draft.js';
import { setReading } from '../state/editing.js';
import { saveAs } from '../state/files.js';
import { currentDraft, state, update, useStudio } from '../state/state.js';
import { SavedList } from './saved.js';

const MOST_PRINTS = 500;

function Kit({ artwork }: { artwork?: Artwork }): JSX.Element {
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
  const told = [...(problem ? [problem] : []), ...(plan?.messages ?? [])];
  const cells =
    kit.board && !isSavedPortrait(currentDraft())
      ? Number(told.find(({ figures }) => 'cells' in figures)?.figures.cells)
      : 0;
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
      <Action label="Download kit" work={downloading('kit', '-kit.pdf', kit)} />
      <Action label="Download winding player" work={downloading('kit', '-player.html', kit)} />
    </Section>
  );
}

function Editions({ onSaved }: { onSaved: () => void }): JSX.Element {
  const { edition, format } = useStudio();
  const setOrder = (changes: Partial<typeof edition>): void => update({ edition: { ...state.edition, ...changes } });
  const make = async ({ signal, tell }: ActionContext): Promise<string> => {
    const artwork = await finishedArtwork();
    const names = linesWritten(state.edition.names).filter(Boolean);
    const order = { names, count: names.length || state.edition.count, format };
    if (order.count > MOST_PRINTS) throw new Error(`The studio makes up to ${MOST_PRINTS} prints at a time.`);
    const { zip, made, remarks } = await zippedEdition(currentDraft(), order, {
      signal,
      onProgress: ({ done }) => tell(`${Math.round(done * order.count)} of ${order.count}…`),
    });
    const file = `${fileStem(nameOf(artwork))}-edition.zip`;
    if (made === 0) throw new Error(remarks[0]);
    saveAs(file, zip);
    onSaved();
    return [`Downloaded ${file}${signal.aborted ? ', with the prints so far' : ''}.`, ...remarks].join(' ');
  };
  return (
    <Section title="Edition">
      <Setting
        name="count"
        group={EDITION}
        values={edition}
        numeric
        isApart
        onChange={({ count }) => count !== undefined && setOrder({ count })}
      />
      <Entry
        label="Or names"
        lines={2}
        placeholder="One a line, for the captions"
        value={edition.names}
        onChange={(names) => setOrder({ names })}
      />
      <Hints lines={[`Each print is a .${format} file, as “Format” says.`]} />
      <Action label="Download edition" work={make} />
    </Section>
  );
}

export function KeepPanel(): JSX.Element {
  const { format, store } = useStudio();
  const { artwork, problem } = shown();
  const [saves, setSaves] = useState(0);
  const [command, setCommand] = useState<{ id: string; line: string } | undefined>(undefined);
  const onSaved = (): void => setSaves((count) => count + 1);
  const save = async (): Promise<string> => {
    const file = await saveToStore(await finishedArtwork());
    onSaved();
    return `Saved as ${file}`;
  };

  const copy = async (): Promise<string> => {
    const { id, ...rest } = await finishedArtwork();
    await save();
    const file = `${stemFor(nameOf(rest), id)}.${format}`;
    const line = renderLine(id, store, file, /Windows/.test(navigator.userAgent) ? 'powershell' : 'posix');
    setCommand({ id, line });
    return (
      navigator.clipboard?.writeText(line).then(
        () => 'Saved and copied.',
        () => '',
      ) ?? ''
    );
  };
  return (
    <>
      <Section title="This piece">
        <Action primary label="Save this piece" work={save} />
        <Choice label="Format" value={format} choices={EXTENSIONS} onChange={(chosen) => update({ format: chosen })} />
        <Action label="Download picture" work={downloading('picture', `.${format}`)} />
        <Action label="Copy command" work={copy} />
        {command && command.id === artwork?.id && command.line.includes(`.${format}`) && <code>{command.line}</code>}
      </Section>
      <Kit artwork={problem ? undefined : artwork} />
      {!isSavedPortrait(currentDraft()) && <Editions onSaved={onSaved} />}
      <SavedList version={saves} />
    </>
  );
}
