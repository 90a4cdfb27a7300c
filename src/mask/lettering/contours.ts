import type { PathCommand } from 'fontkit';

export function contoursIn(commands: readonly PathCommand[]): PathCommand[][] {
  const contours: PathCommand[][] = [];
  for (const each of commands) {
    if (each.command === 'moveTo') contours.push([]);
    contours.at(-1)?.push(each);
  }
  return contours.filter((contour) => contour.length > 2);
}

/** The point of a Bézier curve of any degree, by repeated interpolation. */
function along(controls: readonly number[], share: number): readonly number[] {
  if (controls.length === 2) return controls;
  return along(
    controls.slice(2).map((value, at) => controls[at] + share * (value - controls[at])),
    share,
  );
}

export function flattened(contour: readonly PathCommand[], tolerance: number): number[] {
  const points = [...contour[0].args];
  for (const { args } of contour.slice(1)) {
    if (args.length === 0) continue;
    const controls = [...points.slice(-2), ...args];
    // A chord strays from its curve by no more than the curve bends, over the square of the number of chords.
    const bends = controls.slice(4).map((value, at) => Math.abs(value - 2 * controls[at + 2] + controls[at]));
    const chords = Math.ceil(Math.sqrt(Math.max(0, ...bends) / (2 * tolerance))) || 1;
    for (let chord = 1; chord <= chords; chord++) points.push(...along(controls, chord / chords));
  }
  return points;
}
