// A tour as a game of chess. The moves name only where the knight lands, so its start is in the FEN tag.

const TAG = /^\s*\[\w+ +"(?:[^"\\]|\\.)*"\]\s*$/gm;

/** The knight of the side to move, or the only one, where a FEN position has just one. */
function knightIn(fen: string): string | undefined {
  const [placement, side] = fen.split(' ');
  const ranks = placement
    .split('/')
    .map((rank) => rank.replace(/\d+/g, (empty) => '.'.repeat(Math.min(99, Number(empty)))));
  const squaresOf = (marks: string): string[] =>
    ranks.flatMap((rank, row) =>
      [...rank].flatMap((mark, file) =>
        marks.includes(mark) ? `${String.fromCharCode(97 + file)}${ranks.length - row}` : [],
      ),
    );
  return [squaresOf(side === 'b' ? 'n' : 'N'), squaresOf('nN')].find(({ length }) => length === 1)?.[0];
}

/** Each game of a PGN text as a line of the knight's squares. Gives nothing for another text. */
export function squaresOfPgn(text: string): string | undefined {
  if (!/^\s*\[(Event|FEN|SetUp|Site) +"/m.test(text)) return undefined;
  const games = text.split(/(?<=^\s*[^\s[].*)\s+(?=^\[\w+ +")/m).map((game) => {
    const moves = game.replace(TAG, '').replace(/\{[^}]*\}|;.*/g, ' ');
    // The other side may move a king to and fro, as the rules need it to move.
    const squares = Array.from(moves.matchAll(/\b[NS]([a-z]?\d*)[x-]?([a-z]\d+)/g), ([, , square]) => square);
    const start = knightIn(/\[FEN +"([^"]*)"/.exec(game)?.[1] ?? '') ?? /\b[NS]([a-z]\d+)[x-]?[a-z]\d/.exec(moves)?.[1];
    const listed = squares.length > 0 ? squares : (moves.match(/\b[a-z]\d+\b/g) ?? []);
    return [...(start && start !== listed[0] ? [start] : []), ...listed].join(' ');
  });
  return games.join('\n\n');
}
