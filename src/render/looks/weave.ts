import { eachCrossing } from '../../model/geometry/measure.js';
import { movesIn, type Tour } from '../../model/tour.js';

/** One move passing over another. Moves are numbered through all the strings. */
export interface Bridge {
  readonly over: number;
  readonly under: number;
}

interface Crossing {
  over: number;
  under: number;
}

/** A crossing as one of its moves meets it, so many cells from that move's start. */
interface Meeting {
  readonly other: number;
  readonly at: number;
  readonly crossing: Crossing;
}

function inradius(a: number, b: number, c: number): number {
  const half = (a + b + c) / 2;
  return half > 0 ? Math.sqrt(Math.max(0, ((half - a) * (half - b) * (half - c)) / half)) : 0;
}

/** Tests of the places where ribbons lie too close for every choice of over and under to make sense. */
function tanglesIn(meetings: readonly Meeting[][], wide: number): { crossings: Crossing[]; isBad: () => boolean }[] {
  const meeting = (move: number, other: number): Meeting | undefined =>
    meetings[move].find((each) => each.other === other);
  return meetings.flatMap((along, move) =>
    along.flatMap((one, index) =>
      along.slice(index + 1).flatMap((two) => {
        const isBetween = (): boolean => (one.crossing.over === move) !== (two.crossing.over === move);
        // A ribbon cannot pass between the two arms of a bend where they have not parted yet.
        if (Math.abs(one.other - two.other) === 1 && two.at - one.at < 1.25 * wide)
          return [{ crossings: [one.crossing, two.crossing], isBad: isBetween }];
        const third = move < Math.min(one.other, two.other) && meeting(one.other, two.other);
        if (!third) return [];
        const side = (from: number, to: number): number =>
          Math.abs((meeting(from, to)?.at ?? 0) - (meeting(from, move)?.at ?? 0));
        if (inradius(two.at - one.at, side(one.other, two.other), side(two.other, one.other)) >= 0.5 * wide) return [];
        // Three ribbons on one spot cannot each be over the next.
        const crossings = [one.crossing, two.crossing, third.crossing];
        return [{ crossings, isBad: () => new Set(crossings.map(({ over }) => over)).size === 3 }];
      }),
    ),
  );
}

/**
 * Goes over and under in turn along the strings. On one closed string this never conflicts, since between two
 * passes through a crossing there is an even number of others; elsewhere a crossing keeps its first choice.
 *
 * Ribbons `wide` cells wide may tangle. There a crossing is turned so that its later move lies on top. No crossing
 * is turned back, and with every later move on top nothing tangles, so this ends.
 */
export function weave(tour: Tour, wide: number): Bridge[] {
  const meetings: Meeting[][] = tour.strings.flatMap((string) => Array.from({ length: movesIn(string) }, () => []));
  const crossings: Crossing[] = [];
  const length = Math.hypot(...tour.board.piece);
  let wasOver = false;
  eachCrossing(tour, (move, other, along) => {
    const known = meetings[other].find((each) => each.other === move)?.crossing;
    const crossing = known ?? (wasOver ? { over: other, under: move } : { over: move, under: other });
    if (!known) crossings.push(crossing);
    meetings[move].push({ other, at: along * length, crossing });
    wasOver = crossing.over === move;
  });

  const tangles = tanglesIn(meetings, wide);
  for (let isTurned = true; isTurned; ) {
    isTurned = false;
    for (const tangle of tangles) {
      const crossing = tangle.isBad() && tangle.crossings.find(({ over, under }) => over < under);
      if (!crossing) continue;
      [crossing.over, crossing.under] = [crossing.under, crossing.over];
      isTurned = true;
    }
  }
  return crossings;
}
