import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { planKit } from '../../../kit/plan.js';
import { shoppingRows } from '../../../kit/words.js';
import { type Artwork, inLook } from '../../../model/artwork.js';
import { lookOf } from '../../../model/look.js';
import { KIT } from '../../../model/options/kit.js';
import { messageOf } from '../../../support/errors.js';
import { stemFor } from '../../../support/names.js';
import { labelOf, said } from '../../voice.js';
import { call, download, fetchTour, saveTour } from '../api.js';
import { commandFor, needsStore } from '../command.js';
import { Choice, Entry, Facts, Group, Hints } from '../controls.js';
import { openTour } from '../shaping.js';
import { attempt, type State, state, update, useStudio } from '../state.js';

const FORMATS = ['png', 'svg', 'pdf', 'jpg', 'webp', 'tiff', 'gif', 'dxf', 'csv'];
const TOURS_PER_PAGE = 30;

/** A button that waits for its work, and then says what came of it. */
function Action({
  label,
  primary,
  work,
}: {
  label: string;
  primary?: boolean;
  work: (solution: Artwork) => Promise<string>;
}): JSX.Element {
  const { solution } = useStudio();
  const [outcome, setOutcome] = useState<{ hash: string; text?: string } | undefined>(undefined);
  const onClick = async (): Promise<void> => {
    if (!solution) return;
    let text: string | undefined;
    setOutcome({ hash: solution.hash });
    await attempt(async () => {
      text = await work(inLook(solution, lookOf(state.look)));
    });
    setOutcome(text === undefined ? undefined : { hash: solution.hash, text });
  };
  return (
    <>
      <button
        type="button"
        class={primary ? 'primary' : undefined}
        disabled={!solution || (outcome && !outcome.text)}
        onClick={onClick}
      >
        {label}
      </button>
      {outcome && outcome.hash === solution?.hash && <output class="hint">{outcome.text ?? 'Working…'}</output>}
    </>
  );
}

function downloading(path: 'picture' | 'kit', ending: string, options: object): (solution: Artwork) => Promise<string> {
  return async (solution) => {
    const file = stemFor(solution.board.name, solution.hash) + ending;
    await download(path, solution, file, options);
    return `Downloaded ${file}`;
  };
}

function kitFacts(
  solution: Artwork | undefined,
  kit: State['kit'],
): { rows: [string, string][]; hints: readonly string[] } {
  try {
    const plan = solution && planKit(solution, kit);
    return {
      rows: plan ? shoppingRows(plan) : [],
      hints: plan?.messages.map(said) ?? [],
    };
  } catch (error) {
    return { rows: [], hints: [said(messageOf(error))] };
  }
}

export function KeepPanel(): JSX.Element {
  const studio = useStudio();
  const { solution, format, kit } = studio;
  const [saved, setSaved] = useState<{ tours: { hash: string; name: string }[]; problems: string[] }>({
    tours: [],
    problems: [],
  });
  const [shown, setShown] = useState(TOURS_PER_PAGE);
  const list = (): Promise<void> => attempt(async () => setSaved(await (await call('tours')).json()));
  useEffect(() => void list(), []);
  const { rows, hints } = useMemo(() => kitFacts(solution, kit), [solution, kit]);
  const save = async (tour: Artwork): Promise<string> => {
    const file = await saveTour(tour);
    await list();
    return `Saved as ${file}`;
  };
  const copy = async (tour: Artwork): Promise<string> => {
    await navigator.clipboard.writeText(commandFor(state));
    return needsStore(state) ? `Copied. ${await save(tour)}, which the command reads.` : 'Copied.';
  };
  return (
    <>
      <Group title="This tour">
        <Action primary label="Save this tour" work={save} />
      </Group>
      <Group title="Print">
        <Choice label="Format" value={format} choices={FORMATS} onChange={(chosen) => update({ format: chosen })} />
        <Action label="Download picture" work={downloading('picture', `.${format}`, {})} />
        <code>{commandFor(studio)}</code>
        <Action label="Copy command" work={copy} />
      </Group>
      <Group title="Maker's kit">
        <Entry
          label={labelOf('width', KIT)}
          value={kit.width}
          onChange={(width) => update({ kit: { ...kit, width } })}
        />
        <Choice
          label={labelOf('paper', KIT)}
          value={kit.paper}
          choices={['A4', 'Letter']}
          onChange={(paper = 'A4') => update({ kit: { ...kit, paper } })}
        />
        <Facts rows={rows} />
        <Hints lines={hints} />
        <Action label="Download kit" work={downloading('kit', '-kit.pdf', kit)} />
        <Action label="Download winding player" work={downloading('kit', '-player.html', kit)} />
      </Group>
      <Group title="Saved tours">
        <div class="cards">
          {saved.tours.slice(0, shown).map(({ hash, name }) => (
            <button
              type="button"
              key={hash}
              aria-pressed={hash === solution?.hash}
              onClick={() => attempt(async () => openTour(await fetchTour(hash)))}
            >
              <img class="thumbnail" loading="lazy" alt="" src={`/api/thumbnail?hash=${hash}`} />
              {name.slice(0, 20)} {hash.slice(0, 4)}
            </button>
          ))}
        </div>
        {saved.tours.length > shown && (
          <button type="button" onClick={() => setShown(shown + TOURS_PER_PAGE)}>
            Show more
          </button>
        )}
        <Hints lines={saved.tours.length > 0 ? saved.problems : ['None yet.', ...saved.problems]} />
      </Group>
    </>
  );
}
