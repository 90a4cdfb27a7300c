import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { cellName } from '../../../model/cells.js';
import { measure } from '../../../model/geometry.js';
import { RULES } from '../../../model/options/board.js';
import { PATTERN, SEARCH } from '../../../model/options/search.js';
import { isOfCrossings, PATTERN_NAMES } from '../../../model/pattern.js';
import { freshSeed } from '../../../support/random.js';
import { grouped } from '../../../support/words.js';
import { labelOf, said } from '../../voice.js';
import { Entry, Facts, Group, Hints, Setting, Thumbnail } from '../controls.js';
import { loadShape } from '../shaping.js';
import { adopt, setSearch, vary } from '../solving.js';
import { state, update, useStudio } from '../state.js';

const PATTERNS = PATTERN_NAMES.filter((name) => name !== 'picture');
const SEEDS_SHOWN = 9;

function setPiece(piece: string | undefined): void {
  setSearch({ piece });
  // Letters are sized and spaced for the piece.
  if (state.shape?.source.kind === 'text' && !state.shape.painted)
    void loadShape(state.shape.source, state.shape.options);
}

export function TourPanel(): JSX.Element {
  const { search, solution, variations, tool } = useStudio();
  const measures = useMemo(() => solution && measure(solution), [solution]);
  return (
    <>
      <Group title="Tour">
        <Setting name="closed" group={SEARCH} values={search} onChange={setSearch} />
        <Setting name="uncrossed" group={SEARCH} values={search} onChange={setSearch} />
        <Setting name="inside" group={RULES} values={search} onChange={setSearch} />
        <Setting name="piece" group={RULES} values={search} onChange={({ piece }) => setPiece(piece)} />
        <Setting name="pattern" group={PATTERN} values={search} except={['picture']} onChange={setSearch} />
        <Setting name="symmetry" group={SEARCH} values={search} onChange={setSearch} />
        <Entry
          label={labelOf('seed')}
          numeric
          value={String(search.seed)}
          onChange={(text) => text !== '' && setSearch({ seed: Number(text) })}
        />
        <div class="row">
          <button type="button" onClick={() => setSearch({ seed: freshSeed() })}>
            New seed
          </button>
          <button
            type="button"
            aria-pressed={tool === 'start'}
            onClick={() => update({ tool: tool === 'start' ? 'pan' : 'start' })}
          >
            Pick start
          </button>
          <button type="button" disabled={!search.start} onClick={() => setSearch({ start: undefined })}>
            Any start
          </button>
        </div>
        <Hints
          lines={[
            ...(tool === 'start' ? ['Click the nail at which the string should begin.'] : []),
            ...(solution?.messages.map(said) ?? []),
          ]}
        />
      </Group>
      <Group title="Variations">
        <div class="row">
          <button
            type="button"
            onClick={() =>
              vary(
                PATTERNS.filter((name) => !search.uncrossed || !isOfCrossings(name)).map((pattern) => ({
                  ...search,
                  pattern,
                })),
              )
            }
          >
            Try patterns
          </button>
          <button
            type="button"
            onClick={() =>
              vary(Array.from({ length: SEEDS_SHOWN }, (_, i) => ({ ...search, seed: search.seed + i + 1 })))
            }
          >
            Try seeds
          </button>
        </div>
        <div class="cards">
          {variations.map((variation) => (
            <button
              type="button"
              key={`${variation.search.pattern} ${variation.search.seed}`}
              aria-pressed={variation.solution.hash === solution?.hash}
              onClick={() => adopt(variation.solution, variation.search, 'solved')}
            >
              <Thumbnail tour={variation.solution} style="ink" />
              {variation.search.pattern ?? 'seed'} {variation.search.seed}
            </button>
          ))}
        </div>
      </Group>
      {solution && measures && (
        <Group title="This string">
          <Facts
            rows={[
              ['Start', cellName(solution.board, solution.strings[0].cells[0])],
              ['Crossings', grouped(measures.crossings)],
              ['Turns', grouped(measures.turns)],
              ['Straight', grouped(measures.straightNails)],
            ]}
          />
        </Group>
      )}
    </>
  );
}
