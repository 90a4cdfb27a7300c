import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { explain } from '../../../analyse/inspect/explain.js';
import type { MaskOptions } from '../../../mask/mask.js';
import { READING } from '../../../model/options/board.js';
import { marksOf } from '../../../render/charts/inspection.js';
import { labelOf } from '../../voice.js';
import { Entry, Facts, Group, Hints, Setting } from '../controls.js';
import { applyFix, loadShape, openFile, travel } from '../shaping.js';
import { inspectNow } from '../solving.js';
import { type Source, state, update, useStudio } from '../state.js';

function reread(changes: MaskOptions): void {
  if (state.shape) void loadShape(state.shape.source, { ...state.shape.options, ...changes });
}

const numberOrNone = (text: string): number | undefined => (text === '' ? undefined : Number(text));

export function ShapePanel(): JSX.Element {
  const { shape, samples, undo, redo, tool, inspection, search, notices } = useStudio();
  const chooser = useRef<HTMLInputElement>(null);
  useEffect(() => void inspectNow(), []);
  const nameIf = (kind: Source['kind']): string => (shape?.source.kind === kind ? shape.source.name : '');
  const typed = (kind: Source['kind']) => (name: string) => name.trim() && loadShape({ kind, name: name.trim() });
  const prospect = search.closed ? inspection?.closed : inspection?.open;
  return (
    <>
      <Group title="Start from">
        <button type="button" onClick={() => chooser.current?.click()}>
          {nameIf('file') || 'Choose an image, or drop or paste one'}
        </button>
        <input
          ref={chooser}
          type="file"
          hidden
          onChange={({ currentTarget }) => {
            if (currentTarget.files?.[0]) void openFile(currentTarget.files[0]);
            currentTarget.value = '';
          }}
        />
        <div class="chips">
          {samples.map((name) => (
            <button
              type="button"
              key={name}
              aria-pressed={nameIf('sample') === name}
              onClick={() => loadShape({ kind: 'sample', name })}
            >
              {name}
            </button>
          ))}
        </div>
        <Entry label={labelOf('text')} lines={1} placeholder="I ♥ U" value={nameIf('text')} onChange={typed('text')} />
        <Entry label="Rectangle" placeholder="8x8" value={nameIf('rectangle')} onChange={typed('rectangle')} />
      </Group>
      <Group title="Board">
        <Entry
          label={labelOf('cells')}
          numeric
          placeholder="automatic"
          value={String(shape?.options.cells ?? '')}
          onChange={(text) => reread({ cells: numberOrNone(text) })}
        />
        {shape?.source.kind === 'file' && (
          <Entry
            label={labelOf('threshold')}
            numeric
            placeholder="automatic, or 0 to 255"
            value={String(shape.options.threshold ?? '')}
            onChange={(text) => reread({ threshold: numberOrNone(text) })}
          />
        )}
        <Setting name="invert" group={READING} values={shape?.options ?? {}} onChange={reread} />
        {shape?.source.kind === 'file' && (
          <Setting name="strokes" group={READING} values={shape.options} onChange={reread} />
        )}
        <div class="row">
          <button
            type="button"
            aria-pressed={tool === 'paint'}
            onClick={() => update({ tool: tool === 'paint' ? 'pan' : 'paint' })}
          >
            Paint
          </button>
          <button type="button" disabled={undo.length === 0} onClick={() => travel('undo')}>
            Undo
          </button>
          <button type="button" disabled={redo.length === 0} onClick={() => travel('redo')}>
            Redo
          </button>
        </div>
        <Hints lines={['Click or drag on the board to turn cells on and off. Shift-drag moves it.', ...notices]} />
      </Group>
      {inspection && (
        <Group title="What limits the tour">
          {prospect?.complete !== 'possible' && (
            <button type="button" class="primary" onClick={applyFix}>
              Fix for a complete tour
            </button>
          )}
          {marksOf(inspection, search.closed ?? false).map(({ color, label }) => (
            <p class="key" key={label}>
              <i style={{ background: color }} />
              {label}
            </p>
          ))}
          <Facts
            rows={explain(inspection).filter(
              ([label, fact]) => fact !== 'None.' && label !== (search.closed ? 'Open' : 'Closed'),
            )}
          />
        </Group>
      )}
    </>
  );
}
