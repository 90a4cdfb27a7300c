import type { Color } from '../support/color.js';
import { type Coordinates, FONT_FAMILY, type Rect, type Shape, spansOf } from './scene.js';

/** The part of a canvas that the browser's and Node's have in common. */
export type Brush = Pick<
  CanvasRenderingContext2D,
  | 'beginPath'
  | 'moveTo'
  | 'lineTo'
  | 'arc'
  | 'closePath'
  | 'fillText'
  | 'lineWidth'
  | 'lineCap'
  | 'lineJoin'
  | 'font'
  | 'textAlign'
> & {
  fillStyle: unknown;
  strokeStyle: unknown;
  globalCompositeOperation: unknown;
  fill(rule?: 'evenodd'): void;
  stroke(): void;
};

/** Small batches draw as fast as one path, in far less memory. */
const BATCH = 64;

/** Draws the shapes that touch `view`, which is in scene units. */
export function paint(brush: Brush, shapes: readonly Shape[], view: Rect): void {
  brush.lineCap = brush.lineJoin = 'round';
  for (const shape of shapes) {
    if (shape.kind === 'line' && shape.fill) paintInside(brush, shape.points, shape.fill, view);
    if (shape.kind === 'glyphs') paintGlyphs(brush, shape, view);
    else if (shape.kind !== 'text') paintGeometry(brush, shape, view);
    else if (touches([shape.x, shape.y], 0, 2, view, shape.size * shape.text.length, 1.5 * shape.size)) {
      brush.font = `${shape.bold ? 600 : 400} ${shape.size}px ${shape.family ?? `"${FONT_FAMILY}", sans-serif`}`;
      brush.textAlign = shape.align ?? 'left';
      brush.fillStyle = shape.color;
      brush.fillText(shape.text, shape.x, shape.y);
    }
  }
}

function touches(points: Coordinates, from: number, to: number, view: Rect, padX: number, padY = padX): boolean {
  let outside = 15;
  for (let at = from; at < to && outside > 0; at += 2) {
    const x = points[at % points.length] - view.x;
    const y = points[(at + 1) % points.length] - view.y;
    outside &= (x < -padX ? 1 : x > view.width + padX ? 2 : 0) | (y < -padY ? 4 : y > view.height + padY ? 8 : 0);
  }
  return outside === 0;
}

/** A run of corners above or below the view is cut short, which changes nothing that shows. */
function paintInside(brush: Brush, points: Coordinates, color: Color, view: Rect): void {
  const sideOf = (at: number): number => {
    const y = points[(at + points.length + 1) % points.length];
    return y < view.y - 1 ? -1 : Number(y > view.y + view.height + 1);
  };
  brush.beginPath();
  for (let at = 0, isFirst = true; at < points.length; at += 2) {
    if (Math.abs(sideOf(at - 2) + sideOf(at) + sideOf(at + 2)) === 3) continue;
    brush[isFirst ? 'moveTo' : 'lineTo'](points[at], points[at + 1]);
    isFirst = false;
  }
  brush.fillStyle = color;
  brush.fill('evenodd');
}

function paintGlyphs(brush: Brush, shape: Extract<Shape, { kind: 'glyphs' }>, view: Rect): void {
  const { points } = shape;
  if (!touches(points, 0, points.length, view, 1)) return;
  brush.beginPath();
  for (const [from, to] of spansOf(shape))
    for (let at = from; at < to; at += 2) brush[at === from ? 'moveTo' : 'lineTo'](points[at], points[at + 1]);
  brush.fillStyle = shape.color;
  brush.fill();
}

function paintGeometry(brush: Brush, shape: Exclude<Shape, { kind: 'text' | 'glyphs' }>, view: Rect): void {
  const { points, kind, color } = shape;
  if (kind === 'line' && shape.width === 0) return;
  const width = kind === 'dots' ? (shape.outline ?? 0) : kind === 'polygons' ? 0 : shape.width;
  const pad = 1 + width + (kind === 'dots' ? shape.radius : 0);
  /** Coordinates in one item, and from one item to the next. */
  const span = kind === 'dots' ? 2 : kind === 'polygons' ? 2 * shape.corners : 4;
  const stride = kind === 'line' ? 2 : span;
  const end = kind === 'line' && !shape.closed ? points.length - 2 : points.length;
  // A translucent shape must go on in one coat.
  const multiply = 'multiply' in shape && shape.multiply;
  const batch = color.length === 7 && !multiply ? BATCH : Infinity;
  let items = 0;
  let penAt = -1;
  const flush = (): void => {
    if (width > 0) {
      brush.strokeStyle = color;
      brush.lineWidth = width;
      if (multiply) brush.globalCompositeOperation = 'multiply';
      brush.stroke();
      if (multiply) brush.globalCompositeOperation = 'source-over';
    } else {
      brush.fillStyle = color;
      brush.fill();
    }
    items = 0;
    penAt = -1;
  };
  for (let at = 0; at < end; at += stride) {
    if (!touches(points, at, at + span, view, pad)) continue;
    if (items === 0) brush.beginPath();
    if (kind === 'dots') {
      brush.moveTo(points[at] + shape.radius, points[at + 1]);
      brush.arc(points[at], points[at + 1], shape.radius, 0, 2 * Math.PI);
    } else {
      if (penAt !== at) brush.moveTo(points[at], points[at + 1]);
      for (let next = at + 2; next < at + span; next += 2)
        brush.lineTo(points[next % points.length], points[(next + 1) % points.length]);
      penAt = at + span - 2;
    }
    // Polygons may share edges, which would show as seams between batches.
    if (++items >= batch && (kind !== 'polygons' || span > 8)) flush();
  }
  if (items > 0) flush();
}
