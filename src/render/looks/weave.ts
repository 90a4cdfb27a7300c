import { UnionFind } from '../../graph/structure.js';
import { eachCrossing } from '../../model/geometry.js';
import type { Tour } from '../../model/tour.js';

/** One move passing over another. Moves are numbered through all the strings. */
export interface Bridge {
  readonly over: number;
  readonly under: number;
  /** How far along the upper move they meet, from 0 to 1. */
  readonly along: number;
  /** Higher bridges are drawn later. */
  readonly level: number;
}

interface Crossing {
  readonly moves: [number, number];
  readonly alongs: [number, number];
  readonly upper: number;
}

/**
 * Goes over and under in turn along the strings. On one closed string this never conflicts, since between two
 * passes through a crossing there is an even number of others; elsewhere a crossing keeps its first choice.
 *
 * Crossings less than `apart` cells from each other form one knot. Three ribbons on one spot cannot each be over
 * the next, so within a knot the moves are stacked, those that should most often be over on top.
 */
export function weave(tour: Tour, apart: number): Bridge[] {
  const crossings: Crossing[] = [];
  const waiting = new Map<number, number>();
  const neighbours: [number, number][] = [];
  const near = apart / Math.hypot(...tour.board.piece);
  let last = { move: -1, along: 0, index: 0, over: false };
  eachCrossing(tour, (move, other, along) => {
    const key = Math.min(move, other) * 2 ** 24 + Math.max(move, other);
    const index = waiting.get(key) ?? crossings.length;
    if (waiting.delete(key)) crossings[index].alongs[1] = along;
    else {
      waiting.set(key, index);
      crossings.push({ moves: [move, other], alongs: [along, 0], upper: last.over ? other : move });
    }
    if (last.move === move && along - last.along < near) neighbours.push([last.index, index]);
    last = { move, along, index, over: crossings[index].upper === move };
  });
  const knots = new UnionFind(crossings.length);
  for (const [one, other] of neighbours) knots.union(one, other);
  const members = new Map<number, Crossing[]>();
  crossings.forEach((crossing, index) => {
    if (!members.get(knots.find(index))?.push(crossing)) members.set(knots.find(index), [crossing]);
  });
  return [...members.values()].flatMap((knot) => {
    const lead = (move: number): number =>
      knot.reduce((sum, { moves, upper }) => sum + (upper === move ? 1 : -Number(moves.includes(move))), 0);
    const stack = [...new Set(knot.flatMap(({ moves }) => moves))].sort((a, b) => lead(a) - lead(b));
    return knot.map(({ moves, alongs }) => {
      const top = Number(stack.indexOf(moves[1]) > stack.indexOf(moves[0]));
      return { over: moves[top], under: moves[1 - top], along: alongs[top], level: stack.indexOf(moves[top]) };
    });
  });
}
