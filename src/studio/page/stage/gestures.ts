import { isCell, type Point } from '../../../model/board.js';
import { originOf } from '../state/draft.js';
import { endGesture, setSearch } from '../state/editing.js';
import { currentDraft, state, update } from '../state/state.js';
import { boardIn, paintSquares } from './painting.js';
import type { Viewport } from './viewport.js';

export const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const KEY_PAN = 40;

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
  } else if (tool !== 'pan' && !paints) {
    update({ tool: 'pan' });
    setSearch({ [tool]: onBoard(square) });
  }
  return paints;
}

/** One finger or the mouse uses the tool; two fingers, the wheel, and Shift or another button move the view. */
export function listen(canvas: HTMLCanvasElement, viewport: Viewport): void {
  const pointers = new Map<number, Point>();
  let stroke: { paints: boolean; last: Point } | undefined;
  const placeOf = (event: MouseEvent): Point => [event.offsetX, event.offsetY];
  const point = (square?: Point): void => {
    viewport.cursor = hasTool() ? square : undefined;
    viewport.redraw();
  };

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, placeOf(event));
    const square = viewport.squareAt(placeOf(event));
    const usesTool = pointers.size === 1 && event.button === 0 && !event.shiftKey && hasTool();
    stroke = usesTool ? { paints: press(viewport, square), last: square } : undefined;
  };
  canvas.onpointermove = (event) => {
    const here = placeOf(event);
    const before = pointers.get(event.pointerId);
    const square = viewport.squareAt(here);
    point(square);
    if (!before) return;
    pointers.set(event.pointerId, here);
    if (stroke) {
      const [x, y] = stroke.last;
      const { paints } = stroke;
      const steps = state.tool === 'paint' ? Math.max(Math.abs(square[0] - x), Math.abs(square[1] - y)) : 0;
      const along = (step: number): Point => [
        Math.round(x + ((square[0] - x) * step) / steps),
        Math.round(y + ((square[1] - y) * step) / steps),
      ];
      paintSquares(
        Array.from({ length: steps }, (_, step) => along(step + 1)),
        paints,
      );
      stroke.last = square;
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
  canvas.onpointerup = canvas.onpointercancel = (event) => pointers.delete(event.pointerId);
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
