/** Edits between two words, where swapping neighbours counts as one. */
function distance(a: string, b: string): number {
  const rows = Array.from({ length: a.length + 1 }, (_, i) => Array.from({ length: b.length + 1 }, (_, j) => i + j));
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      const swapped =
        i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? rows[i - 2][j - 2] + 1 : Infinity;
      rows[i][j] = Math.min(
        rows[i - 1][j] + 1,
        rows[i][j - 1] + 1,
        rows[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]),
        swapped,
      );
    }
  }
  return rows[a.length][b.length];
}

/** The known word that a mistyped one most likely meant. */
export function closestWord(word: string, known: readonly string[]): string | undefined {
  const typed = word.slice(0, 40).toLowerCase();
  const [best] = known
    .map((other) => ({ other, edits: distance(typed, other.toLowerCase()) }))
    .sort((a, b) => a.edits - b.edits);
  return best && best.edits <= (typed.length <= 4 ? 1 : 2) ? best.other : undefined;
}
