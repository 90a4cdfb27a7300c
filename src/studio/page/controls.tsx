import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { StyleOptions } from '../../model/look.js';
import type { Group as OptionGroup } from '../../model/options/option.js';
import type { Tour } from '../../model/tour.js';
import { paint } from '../../render/paint.js';
import { labelOf } from '../voice.js';
import { drawn } from './subjects.js';

interface Control<T> {
  readonly label: string;
  readonly value: T;
  readonly onChange: (value: T) => void;
}

export function Group({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="group">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Field({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

/** The first choice may stand for no value. */
export function Choice({
  label,
  value,
  choices,
  none,
  onChange,
}: Control<string | undefined> & { choices: readonly string[]; none?: string }): JSX.Element {
  const all = value === undefined || choices.includes(value) ? choices : [...choices, value];
  return (
    <Field label={label}>
      <select
        aria-label={label}
        value={value ?? ''}
        onChange={(event) => onChange(event.currentTarget.value || undefined)}
      >
        {none && <option value="">{none}</option>}
        {all.map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    </Field>
  );
}

export function Switch({ label, value, onChange }: Control<boolean>): JSX.Element {
  return (
    <Field label={label}>
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
    </Field>
  );
}

export function Slider({
  label,
  value,
  range,
  onChange,
}: Control<number> & { range: readonly [least: number, most: number, step: number] }): JSX.Element {
  return (
    <Field label={label}>
      <input
        type="range"
        min={range[0]}
        max={range[1]}
        step={range[2]}
        value={value}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </Field>
  );
}

export function Colour({ label, value, onChange }: Control<string>): JSX.Element {
  return (
    <Field label={label}>
      <input type="color" value={value} onInput={(event) => onChange(event.currentTarget.value)} />
    </Field>
  );
}

const TYPING_PAUSE_MS = 350;

/** Text that takes effect when typing pauses. What is being typed is never overwritten. */
export function Entry({
  label,
  value,
  placeholder,
  numeric,
  lines,
  onChange,
}: Control<string> & { placeholder?: string; numeric?: boolean; lines?: number }): JSX.Element {
  const [draft, setDraft] = useState<string | undefined>(undefined);
  const pause = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const commit = (text: string): void => {
    clearTimeout(pause.current);
    pause.current = undefined;
    onChange(text);
  };
  const shared = {
    value: draft ?? value,
    placeholder,
    onInput: ({ currentTarget: { value: text } }: { currentTarget: { value: string } }) => {
      setDraft(text);
      clearTimeout(pause.current);
      pause.current = setTimeout(() => commit(text), TYPING_PAUSE_MS);
    },
    onBlur: ({ currentTarget }: { currentTarget: { value: string } }) => {
      if (pause.current) commit(currentTarget.value);
      setDraft(undefined);
    },
  };
  return (
    <Field label={label}>
      {lines ? (
        <textarea aria-label={label} rows={lines} {...shared} />
      ) : (
        <input type="text" inputMode={numeric ? 'numeric' : 'text'} {...shared} />
      )}
    </Field>
  );
}

/** The control for a switch or a choice, as the table of options declares it. */
export function Setting<Values extends object>({
  name,
  group,
  values,
  except = [],
  onChange,
}: {
  name: keyof Values & string;
  group: OptionGroup;
  values: Values;
  except?: readonly string[];
  onChange: (changes: Partial<Values>) => void;
}): JSX.Element {
  const { kind, default: usual } = group[name];
  const [label, value] = [labelOf(name, group), values[name] ?? usual];
  const change = (chosenValue: unknown): void => onChange({ [name]: chosenValue } as Partial<Values>);
  if (kind.takes === 'switch') return <Switch label={label} value={value === true} onChange={change} />;
  const choices = kind.choices?.filter((choice) => !except.includes(choice)) ?? [];
  return (
    <Choice
      label={label}
      none={usual === undefined ? 'none' : undefined}
      value={value as string}
      choices={choices}
      onChange={change}
    />
  );
}

export function Facts({ rows }: { rows: readonly (readonly [string, string])[] }): JSX.Element {
  return <dl>{rows.flatMap(([label, fact]) => [<dt key={label}>{label}</dt>, <dd key={`${label}:`}>{fact}</dd>])}</dl>;
}

export function Hints({ lines }: { lines: readonly string[] }): JSX.Element {
  return (
    <>
      {lines.map((line) => (
        <p class="hint" key={line}>
          {line}
        </p>
      ))}
    </>
  );
}

const THUMBNAIL_PIXELS = 240;

export function Thumbnail({
  tour,
  style,
  zoom = 1,
}: {
  tour: Tour;
  style: StyleOptions['style'];
  zoom?: number;
}): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const brush = canvas.current?.getContext('2d');
    if (!brush) return;
    const { page, below, above, wind, moves } = drawn(tour, { style });
    const scale = (zoom * THUMBNAIL_PIXELS) / Math.max(page.width, page.height);
    const [x, y] = [page.width, page.height].map((side) => (side - THUMBNAIL_PIXELS / scale) / 2);
    brush.reset();
    brush.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
    paint(brush, [...below, ...wind(0, moves), ...above], {
      x,
      y,
      width: THUMBNAIL_PIXELS / scale,
      height: THUMBNAIL_PIXELS / scale,
    });
  }, [tour, style, zoom]);
  return <canvas ref={canvas} class="thumbnail" width={THUMBNAIL_PIXELS} height={THUMBNAIL_PIXELS} />;
}
