import type { Point } from '../../../model/board.js';
import { paint } from '../../../render/paint.js';
import type { Shape } from '../../../render/scene.js';
import type { StageContent } from './content.js';

/** A cell at (x, y) has its corner on screen at `left + x * zoom`, `top + y * zoom`, in CSS pixels. */
interface View {
  readonly left: number;
  readonly top: number;
  readonly zoom: number;
}

const PADDING = 20;
/** How long a gesture must rest before the picture is drawn sharp again. */
const REST_MS = 120;

const layer = (): CanvasRenderingContext2D =>
  document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;

/** Shows a subject from two cached pictures, so that a gesture only moves them and winding only adds to one. */
export class Viewport {
  /** A square to outline, and whether the view still follows the subject. */
  cursor?: Point;
  follows = true;
  /** Whether the last change was the brush's own, for which the view stays put. */
  isHeld = false;
  private view: View = { left: 0, top: 0, zoom: 1 };
  private content?: StageContent;
  private readonly wound = layer();
  private readonly nails = layer();
  private cached?: { view: View; moves: number };
  private moves = 0;
  private frame = 0;
  private rest?: ReturnType<typeof setTimeout>;

  constructor(private readonly canvas: HTMLCanvasElement) {
    new ResizeObserver(() => this.show(this.content, this.moves, true)).observe(canvas);
  }

  show(content: StageContent | undefined, moves = content?.moves ?? 0, resized = false): void {
    if (content !== this.content || resized || moves < this.moves || (moves === content?.moves && moves !== this.moves))
      this.cached = undefined;
    [this.content, this.moves] = [content, moves];
    if (this.follows && !this.cached) this.fit();
    this.redraw();
  }

  fit(): void {
    if (!this.content) return;
    const { page, cell, corner } = this.content;
    const { clientWidth, clientHeight } = this.canvas;
    const scale = Math.max(
      1e-6,
      Math.min((clientWidth - 2 * PADDING) / page.width, (clientHeight - PADDING - 4) / page.height),
    );
    const left = (clientWidth - scale * page.width) / 2 + scale * (corner[0] - page.x);
    const top = (clientHeight + PADDING - 4 - scale * page.height) / 2 + scale * (corner[1] - page.y);
    [this.view, this.follows, this.cached] = [{ left, top, zoom: scale * cell }, true, undefined];
    this.redraw();
  }

  /** Zooms about a point on the canvas, and then slides. */
  move(
    factor: number,
    [x, y]: Point = [this.canvas.clientWidth / 2, this.canvas.clientHeight / 2],
    dx = 0,
    dy = 0,
  ): void {
    const { left, top, zoom } = this.view;
    const by = Math.min(400, Math.max(Math.min(zoom, 1), zoom * factor)) / zoom;
    this.view = { left: x + (left - x) * by + dx, top: y + (top - y) * by + dy, zoom: zoom * by };
    this.follows = false;
    clearTimeout(this.rest);
    this.rest = setTimeout(() => this.show(this.content, this.moves, true), REST_MS);
    this.redraw();
  }

  squareAt([x, y]: Point): Point {
    const { left, top, zoom } = this.view;
    return [Math.floor((x - left) / zoom), Math.floor((y - top) / zoom)];
  }

  redraw(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      if (this.content && this.canvas.clientWidth * this.canvas.clientHeight > 0) this.draw(this.content);
    });
  }

  private paintOn(
    brush: CanvasRenderingContext2D,
    shapes: readonly Shape[],
    { left, top, zoom }: View,
    { cell, corner, page }: StageContent,
  ): void {
    const scale = (devicePixelRatio * zoom) / cell;
    const [x, y] = [corner[0] - (left * cell) / zoom, corner[1] - (top * cell) / zoom];
    brush.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
    // A tile's strings run a little beyond its page.
    brush.save();
    brush.beginPath();
    brush.rect(page.x, page.y, page.width, page.height);
    brush.clip();
    paint(brush, shapes, { x, y, width: brush.canvas.width / scale, height: brush.canvas.height / scale });
    brush.restore();
  }

  private draw(content: StageContent): void {
    const { canvas, view, wound, nails } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (!this.cached) {
      for (const sized of [canvas, wound.canvas, nails.canvas]) Object.assign(sized, { width, height });
      this.paintOn(wound, content.below, view, content);
      this.paintOn(nails, content.above, view, content);
      this.cached = { view, moves: 0 };
    }
    const cached = this.cached.view;
    if (this.moves > this.cached.moves)
      this.paintOn(wound, content.wind(this.cached.moves, this.moves), cached, content);
    this.cached.moves = this.moves;

    const brush = canvas.getContext('2d') as CanvasRenderingContext2D;
    const by = view.zoom / cached.zoom;
    brush.resetTransform();
    brush.clearRect(0, 0, canvas.width, canvas.height);
    brush.setTransform(
      by,
      0,
      0,
      by,
      devicePixelRatio * (view.left - by * cached.left),
      devicePixelRatio * (view.top - by * cached.top),
    );
    brush.drawImage(wound.canvas, 0, 0);
    brush.drawImage(nails.canvas, 0, 0);
    if (!this.cursor) return;
    brush.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    [brush.strokeStyle, brush.lineWidth] = ['#1f7ae0', 2];
    brush.strokeRect(
      view.left + this.cursor[0] * view.zoom,
      view.top + this.cursor[1] * view.zoom,
      view.zoom,
      view.zoom,
    );
  }
}
