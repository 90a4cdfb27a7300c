import { isCell, type Point } from '../../../model/board.js';
import { sentence } from '../../../support/messages.js';
import { originOf } from '../state/draft.js';
import { endGesture } from '../state/editing.js';
import { currentDraft, state, update } from '../state/state.js';
import { boardIn, paintSquares, pickEnd } from './painting.js';
import type { Viewport } from './viewport.js';

export const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const KEY_PAN = 40;
/** A finger may be the first of a pinch until it has been down so long, and has moved so far. */
const FIRST_FINGER = { milliseconds: 160, pixels: 12 };

/** A square of the stage on the board's own grid. */
function onBoard([x, y]: Point): Point {
  const [left, top] = originOf(currentDraft());
  return [x - left, y - top];
}

const hasTool = (): boolean => state.tool !== 'pan' && boardIn(currentDraft()) !== undefined;

/** Uses the tool on a square. Returns what a stroke from there paints. */
function press(viewport: Viewport, square: Point): boolean {
  const board = boardIn(currentDraft());
  const { tool } = state;
  const paints = !board || !isCell(board, ...onBoard(square));
  if (tool === 'paint') {
    // The board must not shift under the brush as its grid grows.
    [viewport.follows, viewport.isHeld] = [false, true];
    endGesture();
    paintSquares([square], paints);
  } else if (tool !== 'pan' && paints) {
    update({ refusal: sentence(`There is no nail there. Pick one of the piece's nails for the ${tool}.`) });
  } else if (tool !== 'pan') {
    update({ tool: 'pan' });
    pickEnd(tool, square);
  }
  return paints;
}

/** The squares of a straight stroke, without the first. */
function squaresTowards([x, y]: Point, [toX, toY]: Point): Point[] {
  const steps = Math.max(Math.abs(toX - x), Math.abs(toY - y));
  return Array.from({ length: steps }, (_, step) => [
    Math.round(x + ((toX - x) * (step + 1)) / steps),
    Math.round(y + ((toY - y) * (step + 1)) / steps),
  ]);
}

/** One finger or the mouse uses the tool; two fingers, the wheel, and Shift or another button move the view. */
export function listen(canvas: HTMLCanvasElement, viewport: Viewport): void {
  const pointers = new Map<number, Point>();
  let stroke: { paints: boolean; last: Point } | undefined;
  /** A finger's path while it may still become a pinch. */
  let held: { since: number; path: Point[] } | undefined;
  const placeOf = (event: MouseEvent): Point => [event.offsetX, event.offsetY];
  const point = (square?: Point): void => {
    viewport.cursor = hasTool() ? square : undefined;
    viewport.redraw();
  };

  const useTool = (place: Point): void => {
    const square = viewport.squareAt(place);
    if (!stroke) {
      stroke = { paints: press(viewport, square), last: square };
      return;
    }
    if (state.tool === 'paint') paintSquares(squaresTowards(stroke.last, square), stroke.paints);
    stroke.last = square;
  };
  const release = (): void => {
    for (const place of held?.path ?? []) useTool(place);
    held = undefined;
  };

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, placeOf(event));
    const usesTool = pointers.size === 1 && event.button === 0 && !event.shiftKey && hasTool();
    stroke = undefined;
    held = usesTool ? { since: event.timeStamp, path: [placeOf(event)] } : undefined;
    if (event.pointerType !== 'touch') release();
  };
  canvas.onpointermove = (event) => {
    const here = placeOf(event);
    const before = pointers.get(event.pointerId);
    point(viewport.squareAt(here));
    if (!before) return;
    pointers.set(event.pointerId, here);
    if (stroke) return useTool(here);
    if (held) {
      const [[x, y]] = held.path;
      held.path.push(here);
      const isFar = Math.hypot(here[0] - x, here[1] - y) > FIRST_FINGER.pixels;
      if (isFar && event.timeStamp - held.since > FIRST_FINGER.milliseconds) release();
      return;
    }
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    const reach = ([x, y]: Point): number => (other ? Math.max(1, Math.hypot(x - other[0], y - other[1])) : 1);
    viewport.move(
      reach(here) / reach(before),
      other && [(here[0] + other[0]) / 2, (here[1] + other[1]) / 2],
      (here[0] - before[0]) / pointers.size,
      (here[1] - before[1]) / pointers.size,
    );
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => {
    if (event.type === 'pointerup') release();
    held = undefined;
    pointers.delete(event.pointerId);
  };
  canvas.onpointerleave = canvas.onblur = () => point();
  canvas.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      viewport.move(2 ** (-event.deltaY / (event.deltaMode > 0 ? 12 : event.ctrlKey ? 100 : 400)), placeOf(event));
    },
    { passive: false },
  );
  canvas.onkeydown = (event) => {
    const arrow = ARROWS[event.key];
    const square = viewport.cursor ?? viewport.squareAt([canvas.clientWidth / 2, canvas.clientHeight / 2]);
    if (event.ctrlKey || event.metaKey) return;
    if (arrow && (!hasTool() || event.shiftKey)) viewport.move(1, undefined, -KEY_PAN * arrow[0], -KEY_PAN * arrow[1]);
    else if (arrow) point([square[0] + arrow[0], square[1] + arrow[1]]);
    else if (event.key === ' ' || event.key === 'Enter') {
      press(viewport, square);
      point(square);
    } else if ('+=-'.includes(event.key)) viewport.move(event.key === '-' ? 0.8 : 1.25);
    else if (event.key === '0') viewport.fit();
    else return;
    event.preventDefault();
  };
}
