import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { enumerateTours } from '../../../analyse/exact/enumerate.js';
import { rectangle } from '../../../mask/mask.js';
import { makeBoard } from '../../../model/board.js';
import { overlay, type StyleOptions } from '../../../model/look.js';
import { STYLE_NAMES } from '../../../model/options/look.js';
import { layoutOf } from '../../../render/layout.js';
import { styleOf } from '../../../render/style.js';
import { labelOf } from '../../voice.js';
import { Choice, Colour, Entry, Group, Hints, Slider, Switch, Thumbnail } from '../controls.js';
import { state, update, useStudio } from '../state.js';

const PAPERS = ['A5', 'A4', 'A3', 'A2', 'A1', 'A0', 'Letter', '30x30cm', '50x70cm', '24x36in'];

function setLook(changes: StyleOptions): void {
  update({ look: { ...overlay(state.look, changes), ...changes } });
}

export function LookPanel(): JSX.Element {
  const { look, solution } = useStudio();
  const swatch = useMemo(() => enumerateTours(rectangle(6, 6), { closed: true, fewestExits: true }).next().value, []);
  const style = styleOf(look, solution?.medium);
  const layout = layoutOf(solution?.board ?? makeBoard(rectangle(8, 8)), style);
  const { paper, caption } = look;
  return (
    <>
      <Group title="Preset">
        <div class="cards">
          {STYLE_NAMES.filter((name) => name !== 'plotter').map((name) => (
            <button
              type="button"
              key={name}
              aria-pressed={style.name === name}
              onClick={() => update({ look: { style: name, paper, caption } })}
            >
              <Thumbnail tour={swatch} style={name} zoom={1.2} />
              {name}
            </button>
          ))}
        </div>
      </Group>
      <Group title="Colours">
        <Colour label={labelOf('color')} value={style.coloring.colors[0]} onChange={(color) => setLook({ color })} />
        <Colour
          label={labelOf('gradient')}
          value={style.coloring.colors.at(-1) ?? ''}
          onChange={(last) => setLook({ gradient: `${style.coloring.colors[0]},${last}` })}
        />
        <Colour label={labelOf('nailColor')} value={style.nailColor} onChange={(nailColor) => setLook({ nailColor })} />
        <Colour
          label={labelOf('background')}
          value={style.background.slice(0, 7)}
          onChange={(background) => setLook({ background })}
        />
        <Switch
          label="Transparent"
          value={look.background === 'transparent'}
          onChange={(on) => setLook({ background: on ? 'transparent' : undefined })}
        />
        <Switch
          label="From the mask"
          value={look.color === 'mask'}
          onChange={(on) => setLook({ color: on ? 'mask' : undefined })}
        />
      </Group>
      <Group title="Sizes">
        <Slider
          label={labelOf('lineWidth')}
          range={[0.02, 0.4, 0.005]}
          value={layout.lineWidth / layout.cell}
          onChange={(share) => setLook({ lineWidth: `${share}cell` })}
        />
        <Slider
          label={labelOf('nailSize')}
          range={[0, 0.7, 0.01]}
          value={layout.nailSize / layout.cell}
          onChange={(share) => setLook({ nailSize: `${share}cell` })}
        />
        {!paper && (
          <Slider
            label={labelOf('cellSize')}
            range={[4, 160, 1]}
            value={layout.cell}
            onChange={(cellSize) => setLook({ cellSize })}
          />
        )}
        <Choice
          label={labelOf('paper')}
          none="cropped to the shape"
          value={paper}
          choices={PAPERS}
          onChange={(name) => setLook({ paper: name, cellSize: undefined })}
        />
        <Entry label={labelOf('caption')} value={caption ?? ''} onChange={(text) => setLook({ caption: text })} />
        <Hints lines={[`A download is ${Math.round(layout.width)} × ${Math.round(layout.height)} pixels.`]} />
      </Group>
    </>
  );
}
