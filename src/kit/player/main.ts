import { ACTION_WORDS, moveWords, stepsOf } from '../steps.js';
import type { PlayerData } from './data.js';
import { drawBoard, drawCloseUp } from './views.js';

const element = <T extends HTMLElement>(id: string): T => document.getElementById(id) as T;

const data: PlayerData = JSON.parse(element('tour').textContent ?? '');
const strings = data.strings.map(({ closed, cells }) =>
  stepsOf({ ...data, on: new Uint8Array(0) }, { closed, cells: Int32Array.from(cells) }),
);
const steps = strings.flat();
const stringAt = strings.flatMap((string, index) => string.map(() => index));
const [stringChoice, stepChoice] = [element<HTMLSelectElement>('string'), element<HTMLInputElement>('step')];
const memory = `tour-art:${data.hash}`;
let at = 0;
let speaking = false;

/** Some browsers refuse storage to a page opened from a file; the address still keeps the place. */
function remember(): void {
  try {
    localStorage.setItem(memory, String(at));
  } catch {
    location.replace(`#${at}`);
  }
}

function recall(): number {
  try {
    return Number(localStorage.getItem(memory)) || 0;
  } catch {
    return Number(location.hash.slice(1)) || 0;
  }
}

function instruction(): string {
  const { thread } = data.strings[stringAt[at]];
  if (thread && steps[at].action === 'start') return `Tie the ${thread.name} thread on`;
  return ACTION_WORDS[steps[at].action] + (steps[at].checkpoint ? '. Checkpoint: add a half hitch' : '');
}

function speak(): void {
  if (!('speechSynthesis' in window)) return;
  speechSynthesis.cancel();
  if (!speaking) return;
  const { move, name, number } = steps[at];
  const spelled = name.toUpperCase().replace(/[A-Z]/g, '$& ');
  const utterance = new SpeechSynthesisUtterance(
    `${number === 0 ? 'Start at' : `${moveWords(move)}, to`} ${spelled}. ${instruction()}.`,
  );
  utterance.lang = 'en';
  speechSynthesis.speak(utterance);
}

function show(): void {
  const { number, move, name, action } = steps[at];
  const last = strings[stringAt[at]].length - 1;
  const before = action === 'start' ? '' : `From ${steps[at - 1].name}`;
  const after =
    action !== 'end' ? `next ${steps[at + 1].name}` : at === steps.length - 1 ? 'finished!' : 'then a new string';
  element('count').textContent =
    `${strings.length > 1 ? `String ${stringAt[at] + 1}, step` : 'Step'} ${number} of ${last}`;
  const { thread } = data.strings[stringAt[at]];
  Object.assign(element('thread'), { hidden: !thread, textContent: thread && `${thread.name} thread` });
  element('thread').style.setProperty('--thread', thread?.color ?? '');
  element('move').textContent = number === 0 ? 'Start' : moveWords(move);
  element('nail').textContent = `${number === 0 ? 'at' : 'to'} ${name}`;
  element('action').textContent = instruction();
  element('around').textContent = [before, after].filter(Boolean).join(', ');
  Object.assign(element('progress'), { max: steps.length - 1, value: at });
  element<HTMLButtonElement>('back').disabled = at === 0;
  element<HTMLButtonElement>('next').disabled = at === steps.length - 1;
  stringChoice.selectedIndex = stringAt[at];
  stepChoice.max = String(last);
  const winding = { gridWidth: data.width, steps, at };
  drawCloseUp(element('close'), winding);
  drawBoard(element('board'), winding);
}

function go(to: number): void {
  at = Math.min(steps.length - 1, Math.max(0, Math.floor(to)));
  remember();
  show();
  speak();
}

const KEYS: Readonly<Record<string, number>> = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  ' ': 1,
  Enter: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
  Backspace: -1,
  Home: -Infinity,
  End: Infinity,
};

addEventListener('keydown', (event) => {
  const target = event.target as HTMLElement;
  const pressesButton = target.matches('button') && (event.key === ' ' || event.key === 'Enter');
  if (
    !KEYS[event.key] ||
    pressesButton ||
    target.matches('input, select') ||
    event.altKey ||
    event.ctrlKey ||
    event.metaKey
  )
    return;
  event.preventDefault();
  go(at + KEYS[event.key]);
});
element('next').onclick = () => go(at + 1);
element('back').onclick = () => go(at - 1);
element('jump').onsubmit = (event) => {
  event.preventDefault();
  go(at - steps[at].number + stepChoice.valueAsNumber);
  stepChoice.value = '';
  stepChoice.blur();
};
element('speak').onclick = () => {
  speaking = !speaking;
  element('speak').setAttribute('aria-pressed', String(speaking));
  element('speak').blur();
  speak();
};
element('speak').hidden = !('speechSynthesis' in window);
stringChoice.hidden = strings.length === 1;
for (const [index, { thread }] of data.strings.entries())
  stringChoice.add(new Option(`String ${index + 1}${thread ? `, ${thread.name}` : ''}`));
stringChoice.onchange = () => go(stringAt.indexOf(stringChoice.selectedIndex));
addEventListener('resize', show);
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', show);
// Busy hands cannot wake a screen. Where the browser refuses, the screen just sleeps as usual.
addEventListener('click', () => navigator.wakeLock?.request().catch(() => undefined));
go(recall());
