// What stands round a grid's squares and is none of them: rules, a frame, the names of rows and columns, its size.

const BARS = /[│┃║¦]/g;
const RULE =
  /^[\s+|:\u2500-\u257f]*[-=_─━═┄┈]{2}[-=_\s+|:\u2500-\u257f]*$|^\s*(\|\s*:?-+:?\s*){2,}\|\s*$|^\s*\+(-\+)+\s*$/;

/** Where dashes may be squares, a line of them is a rule only in a table with bars, and there only if it is unlike a row. */
export function withoutRules(given: readonly string[], mayBeSquares: boolean): string[] {
  const lines = given.map((line) => line.replace(BARS, '|'));
  const hasBars = lines.some((line) => line.includes('|'));
  const isRule = (line: string): boolean => {
    if (line.length > 100_000 || !/[-=_\u2500-\u257f]/.test(line) || /[^-=_\s+|:\u2500-\u257f]/.test(line))
      return false;
    if (/[\u2500-\u257f]|===/.test(line)) return true;
    return RULE.test(line) && (!mayBeSquares || (hasBars && /[-_]{2}|\+/.test(line)));
  };
  // In Markdown, the second line is a rule however short its dashes.
  const isMarkdown = /^(\|:?-+:?)+\|$/.test(lines[1] ?? '') && !lines.some((line, y) => y !== 1 && line.includes('-'));
  return lines.filter((line, y) => !isRule(line) && !(isMarkdown && y === 1));
}

/** Without the bars or the ends that every row begins and ends with. */
export function withoutFrame(lines: readonly string[]): readonly string[] {
  const filled = lines.filter((line) => line.trim() !== '');
  const hasRight = filled.every((line) => line.trimEnd().endsWith('|'));
  const hasLeft = filled.every((line) => (hasRight ? line.trimStart() : line)[0] === '|');
  if (!hasLeft && !hasRight) return lines;
  return lines.map((line) =>
    line.slice(hasLeft ? line.indexOf('|') + 1 : 0, hasRight && line.trim() ? line.lastIndexOf('|') : undefined),
  );
}

const rankOf = (label: string): number =>
  /^\d+$/.test(label)
    ? Number(label)
    : /^[a-z]{1,2}$/i.test(label)
      ? Number.parseInt(label, 36) - 9 - (label.length - 1) * 334
      : Number.NaN;

/** Whether labels count up from the first, or down to it. No three squares of a mask or a knight's tour do. */
function isCounting(labels: readonly string[]): boolean {
  const ranks = labels.map(rankOf);
  const step = ranks[1] - ranks[0];
  return (
    ranks.length > 2 &&
    Math.abs(step) === 1 &&
    Math.min(ranks[0], ranks[ranks.length - 1]) <= 1 &&
    ranks.every((rank, i) => rank === ranks[0] + step * i)
  );
}

export function namesColumns(line: string): boolean {
  if (line.length > 100_000) return false;
  const labels = line.match(/[\p{L}\d]+/gu) ?? [];
  if (labels.length === 1) return isCounting([...labels[0]]) || /^0?(1234567890)+1?2?3?4?5?6?7?8?9?$/.test(labels[0]);
  // A spreadsheet or a data frame may put a word before each number, or in the corner.
  const bare = labels.map((label) => label.replace(/^\p{L}+(?=\d)/u, ''));
  return isCounting(bare) || (/\p{L}/u.test(labels[0] ?? '') && isCounting(bare.slice(1)));
}

export function withoutRowNames(given: readonly string[]): readonly string[] {
  let lines = given;
  const left = lines.map((line) =>
    /^[\s|]*"?(?:row |rank )?(\d+|[a-z])\b"?(?: *[|:,;\t]|[.)]? ?)/i.exec(line.slice(0, 40)),
  );
  const isNamed = (matches: readonly (RegExpExecArray | null)[]): boolean =>
    isCounting(matches.flatMap((match, y) => (lines[y].trim() ? [match?.[1] ?? ''] : [])));
  if (isNamed(left)) {
    const widest = left.reduce((most, match) => Math.max(most, match?.[0].length ?? 0), 0);
    // Columns that stand by their places must all move by the same.
    const keepsPlaces = lines.every((line, y) => /^ *$/.test(line.slice(left[y]?.[0].length ?? 0, widest)));
    lines = lines.map((line, y) => line.slice(keepsPlaces ? widest : left[y]?.[0].length));
  }
  const right = lines.map((line) => /(?:[,;\t]|\s|(?<=\|))(\d+|[a-z])[\s|]*$/i.exec(line.slice(-40)));
  return isNamed(right) ? lines.map((line, y) => line.slice(0, line.length - (right[y]?.[0].length ?? 0))) : lines;
}

/** The sides that a line such as `10x10`, `7 6` or `8` states. `isPlain` where it could be a row of numbers too. */
export function sizeIn(line: string): { sides: number[]; isPlain: boolean } | undefined {
  const [, first, between, second] =
    /^\s*([1-9]\d{0,3})(?:( *[xX×*] *|[ ,;\t]+)([1-9]\d{0,3}))?[\s,;]*$/.exec(line.slice(0, 60)) ?? [];
  const sides = [first, second ?? first].map(Number);
  return first && sides.every((side) => side > 1) ? { sides, isPlain: !/[xX×*]/.test(between ?? '') } : undefined;
}
