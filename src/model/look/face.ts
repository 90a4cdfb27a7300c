export const FACE_NAMES = ['sans', 'serif', 'script'] as const;
export type FaceName = (typeof FACE_NAMES)[number];

export function isFaceName(value: unknown): value is FaceName {
  return FACE_NAMES.includes(value as FaceName);
}

/** A line of type as closed contours, each x, y, x, y and so on, in ems from the middle of its baseline. y points down. */
export type Contours = readonly (readonly number[])[];

/** As much of a user's font as a caption needs, so that an artwork is drawn again without the font's file. */
export interface Face {
  readonly name: string;
  /** Identifies the file that it was read from, so that no picture replaces it. */
  readonly source: string;
  /** The packed contours of each line, by its text. */
  readonly lines: Readonly<Record<string, string>>;
}

const STEPS_PER_EM = 2048;

/** Semicolons part the contours. Each point is a step from the one before, in whole parts of an em. */
export function packContours(contours: Contours): string {
  const stepsOf = (contour: readonly number[]): number[] =>
    contour.map((value, at) => Math.round(STEPS_PER_EM * value) - Math.round(STEPS_PER_EM * (contour[at - 2] ?? 0)));
  return contours.map((contour) => stepsOf(contour).join(' ')).join(';');
}

export function unpackContours(packed: string): Contours {
  return packed
    .split(';')
    .filter(Boolean)
    .map((contour) => {
      const pen = [0, 0];
      return contour.split(' ').map((step, at) => {
        pen[at % 2] += Number(step) || 0;
        return pen[at % 2] / STEPS_PER_EM;
      });
    });
}

export function isFace(value: unknown): value is Face {
  const { name, source, lines } = value as Face;
  return (
    typeof name === 'string' &&
    typeof source === 'string' &&
    typeof lines === 'object' &&
    lines !== null &&
    Object.values(lines).every((packed) => typeof packed === 'string' && !/[^\d ;-]/.test(packed))
  );
}
