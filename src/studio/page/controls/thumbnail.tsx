import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { lookOf, type StyleOptions } from '../../../model/look/look.js';
import { paint } from '../../../render/paint.js';
import { filled } from '../../../render/scene.js';
import type { Drawable } from '../../../render/strings/polylines.js';
import { styleOf } from '../../../render/style.js';
import { drawn } from '../stage/content.js';

const PIXELS = 280;

/** Without a tour it waits, blank. */
export function Thumbnail({
  tour,
  look,
  zoom = 1,
}: {
  tour?: Drawable;
  look: StyleOptions;
  zoom?: number;
}): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const brush = canvas.current?.getContext('2d');
    brush?.resetTransform();
    brush?.clearRect(0, 0, PIXELS, PIXELS);
    if (!brush || !tour) return;
    const style = styleOf(lookOf(look), tour.medium);
    const { page, below, above, wind, moves } = drawn(tour, style);
    const scale = (zoom * PIXELS) / Math.max(page.width, page.height);
    const [x, y] = [page.width, page.height].map((side) => (side - PIXELS / scale) / 2);
    const view = { x, y, width: PIXELS / scale, height: PIXELS / scale };
    brush.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
    paint(brush, [filled(view, style.background), ...below, ...wind(0, moves), ...above], view);
  }, [tour, JSON.stringify(look), zoom]);
  return <canvas ref={canvas} class="thumbnail" data-waiting={!tour} width={PIXELS} height={PIXELS} />;
}
