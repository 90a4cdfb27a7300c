import type { Color } from '../support/color.js';

/** x, y, x, y and so on. */
export type Coordinates = ArrayLike<number>;

export interface Stroke {
  readonly color: Color;
  readonly width: number;
  /** It darkens what lies under it, as ink does, in one coat. */
  readonly multiply?: boolean;
}

export interface Text {
  readonly kind: 'text';
  readonly text: string;
  readonly x: number;
  /** The baseline. */
  readonly y: number;
  readonly size: number;
  readonly color: Color;
  readonly align?: 'left' | 'center' | 'right';
  readonly bold?: boolean;
  /** A generic family that stands in for a face which is not at hand. */
  readonly family?: 'serif' | 'cursive';
}

/** Lines have round ends and joins. A translucent shape is one coat, however it overlaps itself. */
export type Shape =
  | ({
      readonly kind: 'line';
      readonly points: Coordinates;
      readonly closed?: boolean;
      /** Paints what a closed line goes round an odd number of times, under the line itself. */
      readonly fill?: Color;
    } & Stroke)
  | ({ readonly kind: 'segments'; readonly points: Coordinates } & Stroke)
  | {
      readonly kind: 'dots';
      readonly points: Coordinates;
      readonly radius: number;
      readonly color: Color;
      readonly outline?: number;
    }
  | { readonly kind: 'polygons'; readonly points: Coordinates; readonly corners: number; readonly color: Color }
  | {
      /** Set type, as contours that are filled by the non-zero rule. */
      readonly kind: 'glyphs';
      readonly text: string;
      /** The middle of its baseline, and its size. */
      readonly x: number;
      readonly y: number;
      readonly size: number;
      readonly points: Coordinates;
      /** The coordinates that each contour takes. */
      readonly lengths: readonly number[];
      readonly color: Color;
    }
  | Text;

export interface Layer {
  readonly name: string;
  /** What people should see it called, where that is not its name. */
  readonly label?: string;
  /** Its one shape is the colour of the sheet. A file that a cutter may read states that colour, and draws no edge. */
  readonly isSheet?: boolean;
  readonly shapes: readonly Shape[];
}

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Page {
  /** In scene units, of which `dpi` make an inch. A raster has one pixel a unit. */
  readonly width: number;
  readonly height: number;
  readonly dpi: number;
  /** Whether the size was given in real units, which an SVG then states. */
  readonly physical: boolean;
  /** Where the paper is cut, and how far the background reaches. */
  readonly trim?: Rect;
  readonly bleed?: Rect;
}

/** An opaque picture, with three bytes for each pixel. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  readonly rgb: Uint8Array;
}

/** All that a back end sees: it makes no choice of its own. */
export interface Scene extends Page {
  readonly layers: readonly Layer[];
  /** A picture under the layers. Only a PDF takes one that is not the whole page, pixel for pixel. */
  readonly photograph?: { readonly raster: Raster; readonly rect: Rect };
}

export const FONT_FAMILY = 'Tour Art Inter';

function cornersOf({ x, y, width, height }: Rect): number[] {
  return [x, y, x + width, y, x + width, y + height, x, y + height];
}

export function filled(rect: Rect, color: Color): Shape {
  return { kind: 'polygons', points: cornersOf(rect), corners: 4, color };
}

export function shifted(points: Coordinates, dx: number, dy: number): Float64Array {
  const moved = new Float64Array(points.length);
  for (let i = 0; i < moved.length; i++) moved[i] = points[i] + (i % 2 === 0 ? dx : dy);
  return moved;
}

export function movedBy(shape: Shape, dx: number, dy: number): Shape {
  if (shape.kind === 'text') return { ...shape, x: shape.x + dx, y: shape.y + dy };
  if (shape.kind === 'glyphs')
    return { ...shape, x: shape.x + dx, y: shape.y + dy, points: shifted(shape.points, dx, dy) };
  return { ...shape, points: shifted(shape.points, dx, dy) };
}

/** Where each contour of set type begins and ends among its coordinates. */
export function spansOf({ lengths }: { readonly lengths: readonly number[] }): [from: number, to: number][] {
  let end = 0;
  return lengths.map((length) => {
    end += length;
    return [end - length, end];
  });
}

export function shapesOf({ layers }: Scene): Shape[] {
  return layers.flatMap(({ shapes }) => shapes);
}

/** Whether the first shape is a solid colour over the whole page. */
export function isOpaque(scene: Scene): boolean {
  if (scene.photograph) return true;
  const first = scene.layers[0]?.shapes[0];
  if (first?.kind !== 'polygons' || first.color.length !== 7) return false;
  return String(first.points) === String(cornersOf({ x: 0, y: 0, width: scene.width, height: scene.height }));
}
