import { type Color, lightnessOf, mix, withAlpha } from '../../support/color.js';
import { type Shape, shifted } from '../scene.js';
import type { Polyline, Run } from '../strings/polylines.js';
import { SHANK, type Wrap, wrapsOf } from './wrapping.js';

/** The way that shadows fall on the page, of length 1, and their colour. Thin coats of it must stay warm in eight bits. */
export const SHADOW = { way: [0.6, 0.8], color: '#381c0c' } as const;

/** Corners along and across the thread, in plies and in widths: of a ply, of the sheen on it, and of a groove. */
const PLY = [-0.85, -0.38, -0.3, -0.46, 0.3, -0.14, 0.85, 0.38, 0.3, 0.46, -0.3, 0.14];
const SHEEN = [-0.5, -0.25, 0.08, -0.13, 0.5, 0.25, -0.08, 0.13];
const GROOVE = [-0.42, -0.48, 0.08, 0.48, 0.5, 0.48];
/** In pixels: the widths from which grooves show, and from which each ply is modelled. */
const WIDTHS = { grooved: 3, broad: 10 };
const MOST_PLIES = 60;
/** The most moves that are drawn at one go. */
const LONGEST_PART = 12;

/** Copies of a polygon along straight spans, one for each ply, moved by `lift` towards the light. */
function alongSpans(wraps: readonly Wrap[], width: number, corners: readonly number[], lift: number): number[] {
  const points: number[] = [];
  const pitch = width < WIDTHS.broad ? 1.25 * width : width;
  for (const { span } of wraps) {
    const dx = span[2] - span[0];
    const dy = span[3] - span[1];
    const length = Math.sqrt(dx * dx + dy * dy);
    const count = Math.min(MOST_PLIES, Math.round(length / pitch));
    const left = span[0] - lift * width * SHADOW.way[0];
    const top = span[1] - lift * width * SHADOW.way[1];
    for (let ply = 1; ply < count; ply++)
      for (let corner = 0; corner < corners.length; corner += 2) {
        const along = (ply + corners[corner]) / count;
        const across = (corners[corner + 1] * width) / length;
        points.push(left + along * dx - across * dy, top + along * dy + across * dx);
      }
  }
  return points;
}

/** A run in parts, none of which crosses itself. So each can be drawn at one go, over those before it. */
function uncrossedParts(run: Run): Run[] {
  const { points } = run.polyline;
  const side = (move: number, at: number): number =>
    (points[2 * move + 2] - points[2 * move]) * (points[2 * at + 1] - points[2 * move + 1]) -
    (points[2 * move + 3] - points[2 * move + 1]) * (points[2 * at] - points[2 * move]);
  const straddles = (move: number, other: number): boolean => side(move, other) * side(move, other + 1) < 0;
  const parts: Run[] = [];
  for (let from = run.from, to = from + 1; from < run.to; to++) {
    let isEnd = to === run.to || to - from === LONGEST_PART;
    for (let move = from; move < to - 1 && !isEnd; move++) isEnd = straddles(move, to) && straddles(to, move);
    if (!isEnd) continue;
    parts.push({ ...run, from, to });
    from = to;
  }
  return parts;
}

export interface Lighting {
  readonly headRadius: number;
  /** The opacity of the middle of a shadow. */
  readonly darkness: number;
  readonly shade: Color;
  readonly isDetailed: boolean;
}

function shadowsOf({ polyline: { points, width }, from, to }: Run, { headRadius, darkness, shade }: Lighting): Shape[] {
  const distance = Math.max(1.9 * headRadius, 1.3 * width);
  const fallen = shifted(points.subarray(2 * from, 2 * to + 2), distance * SHADOW.way[0], distance * SHADOW.way[1]);
  const steps = width < WIDTHS.grooved ? 1 : width < WIDTHS.broad ? 2 : 6;
  return Array.from({ length: steps }, (_, step) => ({
    kind: 'line',
    points: fallen,
    width: width + distance * (steps > 2 ? 1.1 - (1.5 * (step + 0.5)) / steps : 0.5 - 0.55 * step),
    color: withAlpha(shade, darkness / steps),
  }));
}

/** A dark thread shows by its sheen, and a pale one by its grooves. */
function tonesOf(color: Color): { groove: Color; lit: Color; sheen: Color } {
  const sheen = mix(color, '#fffaf0', lightnessOf(color) > 0.8 ? 0.7 : 0.24);
  return { groove: mix(color, '#1c0c06', lightnessOf(color) > 0.8 ? 0.22 : 0.34), lit: mix(color, sheen, 0.3), sheen };
}

/** Draws runs as twisted thread that goes round each nail. */
export function twistedThread(polylines: readonly Polyline[], lighting: Lighting): (runs: readonly Run[]) => Shape[] {
  const { headRadius, darkness, shade, isDetailed } = lighting;
  const radiusFor = ({ width }: Polyline): number => (headRadius > 0 ? SHANK * headRadius + width / 2 : 0);
  const wraps = new Map(
    polylines.map((polyline) => [
      polyline,
      wrapsOf(polyline, radiusFor(polyline), polyline.width < WIDTHS.broad ? 7 : 24),
    ]),
  );
  const threadOf = (
    { polyline, from, to, color }: Run,
    { groove, lit, sheen }: ReturnType<typeof tonesOf>,
  ): Shape[] => {
    const { width } = polyline;
    if (!isDetailed) return [{ kind: 'line', points: polyline.points.subarray(2 * from, 2 * to + 2), width, color }];
    const wrapOf = wraps.get(polyline) as (move: number) => Wrap;
    const own = Array.from({ length: to - from }, (_, step) => wrapOf(from + step));
    const points = own[0].span.slice(0, 2).concat(...own.map(({ span, bend }) => span.slice(2).concat(bend)));
    const line = (lift: number, share: number, tone: Color): Shape => ({
      kind: 'line',
      points: shifted(points, -lift * width * SHADOW.way[0], -lift * width * SHADOW.way[1]),
      width: share * width,
      color: tone,
    });
    const plies = (corners: readonly number[], lift: number, tone: Color): Shape => ({
      kind: 'polygons',
      corners: corners.length / 2,
      points: alongSpans(own, width, corners, lift),
      color: tone,
    });
    if (width < WIDTHS.grooved) return [line(0, 1, color)];
    if (width < WIDTHS.broad) return [line(0, 1, groove), line(0.1, 0.74, lit), plies(GROOVE, 0, groove)];
    const bends = own.map(
      ({ span, bend }): Shape => ({ kind: 'line', points: span.slice(2).concat(bend), width: 0.7 * width, color }),
    );
    const contact = withAlpha(shade, darkness / 2);
    return [
      line(-0.3, 1.3, contact),
      line(-0.15, 1.12, contact),
      line(0, 1, groove),
      ...bends,
      plies(PLY, 0.04, color),
      plies(SHEEN, 0.13, sheen),
    ];
  };
  return (runs) =>
    runs.flatMap((run) => {
      const tones = tonesOf(run.color);
      return (isDetailed ? uncrossedParts(run) : [run]).flatMap((part) => [
        ...shadowsOf(part, lighting),
        ...threadOf(part, tones),
      ]);
    });
}
