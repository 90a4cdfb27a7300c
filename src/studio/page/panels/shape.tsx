import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { explain } from '../../../analyse/inspect/explain.js';
import type { Artwork } from '../../../model/artwork.js';
import type { Mask } from '../../../model/board.js';
import { BOARD, READING, SIZING } from '../../../model/options/board.js';
import { PORTRAIT } from '../../../model/options/portrait.js';
import { isMulticolored } from '../../../solve/threads/plan.js';
import { counted, grouped } from '../../../support/words.js';
import { SAMPLE_PHOTO } from '../../pictures.js';
import { labelOf } from '../../voice.js';
import { Action, type ActionContext, reworked } from '../controls/action.js';
import { FileButton, FontChoice } from '../controls/choosers.js';
import { Cropper } from '../controls/cropper.js';
import { About, Facts, Hints, Notes, Section } from '../controls/field.js';
import { Choice, Setting, Slider } from '../controls/inputs.js';
import { sizedForNails } from '../making/making.js';
import { marksIn } from '../stage/content.js';
import { boardIn, mended } from '../stage/painting.js';
import { type Draft, isSavedPortrait, type Portrait, tourOf } from '../state/draft.js';
import { edit, setPortrait, setReading } from '../state/editing.js';
import { keepFile } from '../state/files.js';
import { currentDraft, state, update, useStudio } from '../state/state.js';
import { SavedPortrait, useInspection } from './common.js';

const THREAD_CHOICES = ['auto', '2', '3', '4', '5', '6', '8'];
const PEN_CHOICES: Readonly<Record<string, string>> = {
  'four colours': 'cmyk',
  'red and navy': '#c8323c,#1b2a52',
  'sepia and black': '#a9672f,#1a1a1d',
};

function Size({ reading }: Pick<Draft, 'reading'>): JSX.Element {
  const nails = useRef<number | undefined>(undefined);
  const fit = async ({ signal }: ActionContext): Promise<string> => {
    const most = nails.current;
    if (most === undefined) throw new Error('Say how many nails you have.');
    await reworked(signal, (draft) => sizedForNails(draft, most, signal));
    return `It takes ${counted(tourOf(currentDraft())?.visited ?? 0, 'nail')}.`;
  };
  return (
    <>
      <Setting name="cells" group={READING} values={reading} numeric none="automatic" onChange={setReading} />
      <Setting
        name="nails"
        group={SIZING}
        values={{ nails: nails.current }}
        numeric
        none="at most, such as 400"
        onChange={(changes) => {
          nails.current = changes.nails;
          update({});
        }}
      />
      <Action label="Size it for these nails" work={fit} />
    </>
  );
}

function Photo({ draft, portrait }: { draft: Draft; portrait: Portrait }): JSX.Element {
  const pensOf = (name?: string): Portrait['pens'] =>
    name ? PORTRAIT.pens.kind.parse(PEN_CHOICES[name], 'pens') : undefined;
  const pens = Object.keys(PEN_CHOICES).find((name) => String(pensOf(name)) === String(portrait.pens));
  return (
    <Section title="Photograph">
      <Cropper source={draft.source} crop={portrait.crop} />
      <About option="crop" />
      <button type="button" disabled={!portrait.crop} onClick={() => setPortrait({ crop: undefined })}>
        Use the whole photograph
      </button>
      {(['brightness', 'contrast', 'sharpness'] as const).map((name) => (
        <Slider
          key={name}
          label={labelOf(name)}
          option={name}
          range={[-100, 100, 5]}
          value={portrait[name] ?? 0}
          onChange={(value, gesture) => setPortrait({ [name]: value }, gesture)}
        />
      ))}
      <Choice
        label={labelOf('pens')}
        option="pens"
        none="one"
        value={pens}
        choices={Object.keys(PEN_CHOICES)}
        onChange={(name) => setPortrait({ pens: pensOf(name) })}
      />
      <Choice
        label="Inside"
        none="a rectangle"
        value={typeof portrait.frame === 'object' ? portrait.frame.name : portrait.frame}
        choices={state.samples}
        onChange={(frame) => (!frame || state.samples.includes(frame)) && setPortrait({ frame })}
      />
      <FileButton
        label="Use a shape of your own…"
        onFile={async (file) => setPortrait({ frame: await keepFile(file) })}
      />
      <Size reading={draft.reading} />
      <Notes about={{ ...PORTRAIT, '': true }} />
    </Section>
  );
}

function Limits({ draft, board }: { draft: Draft; board: Mask }): JSX.Element {
  const inspection = useInspection(draft, board);
  const tour = tourOf(draft);
  const mend = async ({ signal }: ActionContext): Promise<string> => {
    let told = '';
    await reworked(signal, async (before) => {
      const { draft: after, added, removed } = await mended(before, tourOf(before) as Artwork, signal);
      told = `Added ${counted(added, 'cell')} and removed ${grouped(removed)}.`;
      return after;
    });
    return told;
  };
  // What the tour is held to is in its own verdict. The inspection tells only of the board.
  const facts = inspection
    ? explain(inspection).filter(([label, fact]) => fact !== 'None.' && !/^(Open|Closed)$/.test(label))
    : [];
  return (
    <Section title="What limits the tour">
      <Action
        primary
        label="Fix for a complete tour"
        isHidden={!tour || tour.visited === tour.board.cells || draft.search.uncrossed}
        work={mend}
      />
      {marksIn(draft, state.inspection).map(({ color, label }) => (
        <p class="key" key={label}>
          <i style={{ background: color }} />
          {label}
        </p>
      ))}
      <Facts rows={facts} />
    </Section>
  );
}

export function ShapePanel(): JSX.Element {
  const { draft, tool } = useStudio();
  const { source, reading, portrait, fontFile } = draft;
  if (portrait) return <Photo draft={draft} portrait={portrait} />;
  if (isSavedPortrait(draft)) return <SavedPortrait />;
  const board = boardIn(draft);
  const setting = { group: READING, values: reading, onChange: setReading };
  const isImage = source.kind === 'file' || source.name === 'toucan' || source.name === SAMPLE_PHOTO;
  return (
    <>
      <Section title="Board">
        {!(source.kind === 'grid' && isMulticolored(source.grid)) && (
          <>
            <Size reading={reading} />
            <Setting name="invert" {...setting} />
          </>
        )}
        {isImage && source.kind !== 'grid' && (
          <>
            <Setting name="threads" {...setting} choices={THREAD_CHOICES} none="one" />
            <Setting name="strokes" {...setting} none="as they are" />
            <Setting name="threshold" {...setting} numeric none="automatic, or 0 to 255" />
          </>
        )}
        {source.kind === 'text' && (
          <FontChoice
            option="font"
            face={reading.font}
            own={fontFile?.name}
            onChange={(font, file) => edit({ reading: { ...reading, font }, fontFile: file })}
          />
        )}
        <Notes about={{ ...BOARD, ...PORTRAIT }} />
      </Section>
      <Section title="Cells">
        <div class="row">
          <button type="button" aria-pressed={tool === 'paint'} onClick={() => update({ tool: 'paint' })}>
            Paint
          </button>
          <button type="button" aria-pressed={tool !== 'paint'} onClick={() => update({ tool: 'pan' })}>
            Move
          </button>
        </div>
        <Hints lines={['Click or drag on the board to turn cells on and off.']} />
      </Section>
      {board?.on.includes(1) && <Limits draft={draft} board={board} />}
    </>
  );
}
