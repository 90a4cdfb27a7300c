import { type JSX, render } from 'preact';
import { call } from './api.js';
import { remember } from './memory.js';
import { KeepPanel } from './panels/keep.js';
import { LookPanel } from './panels/look.js';
import { ShapePanel } from './panels/shape.js';
import { TourPanel } from './panels/tour.js';
import { WatchPanel } from './panels/watch.js';
import { loadShape, openFile, travel } from './shaping.js';
import { solveNow } from './solving.js';
import { Stage } from './stage.js';
import { attempt, type State, state, TABS, update, useStudio } from './state.js';

const PANELS = { Shape: ShapePanel, Tour: TourPanel, Look: LookPanel, Watch: WatchPanel, Keep: KeepPanel };

function openTab(tab: State['tab']): void {
  update({ tab, tool: tab === 'Shape' ? 'paint' : 'pan' });
}

function Side(): JSX.Element {
  const { tab } = useStudio();
  const Panel = PANELS[tab];
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    const step = { ArrowRight: 1, ArrowLeft: TABS.length - 1 }[key];
    if (!step) return;
    openTab(TABS[(TABS.indexOf(tab) + step) % TABS.length]);
    document.getElementById(state.tab)?.focus();
  };
  return (
    <aside class="side">
      <h1 class="brand">
        tour-art <span>studio</span>
      </h1>
      <div class="tabs" role="tablist" onKeyDown={onKeyDown}>
        {TABS.map((name) => (
          <button
            type="button"
            role="tab"
            id={name}
            key={name}
            aria-selected={name === tab}
            tabIndex={name === tab ? 0 : -1}
            onClick={() => openTab(name)}
          >
            {name}
          </button>
        ))}
      </div>
      <div class="panel" role="tabpanel" aria-labelledby={tab} key={tab}>
        <Panel />
      </div>
    </aside>
  );
}

function takeFile(event: Event, transfer: DataTransfer | null): void {
  if (!transfer?.files[0]) return;
  event.preventDefault();
  void openFile(transfer.files[0]);
}

addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => takeFile(event, event.dataTransfer));
addEventListener('paste', (event) => takeFile(event, event.clipboardData));
addEventListener('keydown', (event) => {
  const isTyping = (event.target as HTMLElement).matches('textarea, input[type="text"]');
  if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return;
  event.preventDefault();
  travel(event.shiftKey ? 'redo' : 'undo');
});

await remember().catch(() =>
  update({
    error: 'This browser refuses to store anything, so a reload will start afresh. Save what you want to keep.',
  }),
);
openTab(state.tab);
render(
  <>
    <Stage />
    <Side />
  </>,
  document.getElementById('studio') as HTMLElement,
);
void attempt(async () => update(await (await call('studio')).json()));
if (!state.shape) void loadShape({ kind: 'sample', name: 'heart' });
else if (state.standing === 'stale') void solveNow();
