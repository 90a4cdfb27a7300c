import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { verdictOn } from '../../model/verdict.js';
import { listen } from './gestures.js';
import { cancel } from './solving.js';
import { attempt, type State, state, subscribe, update, useStudio } from './state.js';
import { type Subject, subjectOf } from './subjects.js';
import { Viewport } from './viewport.js';

const SHOWN: readonly (keyof State)[] = ['shape', 'solution', 'inspection', 'look', 'tab', 'searching'];

function follow(canvas: HTMLCanvasElement): Viewport {
  const viewport = new Viewport(canvas);
  let subject: Subject | undefined;
  let seen: Partial<State> = {};
  let frame = 0;
  const refresh = (): unknown =>
    attempt(() => {
      frame = 0;
      const before = seen;
      seen = state;
      if (
        before.shape?.source !== state.shape?.source ||
        before.shape?.options !== state.shape?.options ||
        (before.tab === 'Shape') !== (state.tab === 'Shape')
      ) {
        viewport.follows = true;
      }
      if (SHOWN.some((key) => before[key] !== state[key])) subject = subjectOf(state);
      viewport.show(subject, state.searching ? undefined : state.wound);
    });
  // Many changes can come within one frame, and a scene is worth making just once.
  subscribe(() => {
    if (frame === 0) frame = requestAnimationFrame(refresh);
  });
  const restyle = (): void => update({ look: { ...state.look } });
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', restyle);
  document.fonts.addEventListener('loadingdone', restyle);
  listen(canvas, viewport);
  refresh();
  return viewport;
}

export function Stage(): JSX.Element {
  const { solution, standing, progress, error, tool } = useStudio();
  const canvas = useRef<HTMLCanvasElement>(null);
  const viewport = useRef<Viewport | undefined>(undefined);
  useEffect(() => {
    if (canvas.current) viewport.current = follow(canvas.current);
  }, []);
  const waiting = error ? 'The picture is of the last tour that was found.' : 'Solving…';
  return (
    <main class="desk">
      <canvas
        ref={canvas}
        class="stage"
        data-tool={tool}
        tabIndex={0}
        aria-label="The artwork. Arrow keys move, Space uses the tool, plus and minus zoom, and 0 fits."
      />
      {error && (
        <div class="error" role="alert">
          <span>{error}</span>
          <button type="button" onClick={() => update({ error: undefined })}>
            Close
          </button>
        </div>
      )}
      <footer class="status" data-standing={standing}>
        <output class="verdict">{solution && standing !== 'stale' ? verdictOn(solution) : waiting}</output>
        {progress ? (
          <>
            <span>{progress.stage}</span>
            <progress value={progress.done} aria-label={progress.stage} />
            <button type="button" onClick={cancel}>
              Cancel
            </button>
          </>
        ) : (
          <span class="hash">{solution?.hash}</span>
        )}
        <div class="zoom">
          <button type="button" aria-label="Zoom out" onClick={() => viewport.current?.move(0.7)}>
            −
          </button>
          <button type="button" aria-label="Zoom in" onClick={() => viewport.current?.move(1 / 0.7)}>
            +
          </button>
          <button type="button" onClick={() => viewport.current?.fit()}>
            Fit
          </button>
        </div>
      </footer>
    </main>
  );
}
