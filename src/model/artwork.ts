import { digestOfData } from '../support/digest.js';
import { type Message, type Noticed, noticed } from '../support/messages.js';
import type { Look } from './look/look.js';
import type { Origin } from './origin.js';
import { identityOf, idOf } from './saved/identity.js';
import { hashOf, layerCount, nailsIn, type Thread, type Tour } from './tour.js';

/** A tour with its origin. It may be given wherever an artwork is taken, and then has the default look. */
export interface Solution extends Tour, Origin {
  readonly hash: string;
  /** Each cell counts once. */
  readonly visited: number;
  readonly optimal: boolean;
  /** What a person should know about this result. They are not saved. */
  readonly notices: readonly string[];
}

/** What is made, saved, drawn and built. */
export interface Artwork extends Solution, Noticed {
  /** A digest of all but its name, its bound and its notices. */
  readonly id: string;
  /** What its maker calls it. */
  readonly name?: string;
  /** One for each layer. */
  readonly threads: readonly Thread[];
  readonly look: Look;
  /** The default look of a tour that was made for one, as a portrait is for its ink and its ground. */
  readonly medium?: Look;
}

type Parts = Tour &
  Origin &
  Partial<Pick<Artwork, 'hash' | 'visited' | 'name' | 'threads' | 'look' | 'medium' | 'messages'>>;

/** Completes an artwork, or brings the id of a changed one up to date. A hash among the parts must be the tour's own, as must a count that comes with it. */
export function artworkOf(parts: Parts): Artwork {
  const { board, strings, seed, upperBound, pattern, symmetry, request, name, medium, look = {} } = parts;
  const hash = parts.hash ?? hashOf(parts);
  const threads = Array.from({ length: layerCount(parts) }, (_, layer) => parts.threads?.[layer] ?? {});
  const visited = (parts.hash && parts.visited) || nailsIn(parts).length;
  const made = { board, strings, hash, seed, upperBound, pattern, symmetry, request, name, threads, look, medium };
  return {
    id: idOf(identityOf(made)),
    ...made,
    visited,
    optimal: visited === upperBound,
    ...noticed(parts.messages ?? []),
  };
}

/** The same artwork with other strings. */
export function withStrings(artwork: Parts, strings: Tour['strings'], changes: Partial<Parts> = {}): Artwork {
  return artworkOf({ ...artwork, ...changes, strings, hash: undefined });
}

/** The artwork of the same tour in a look. A name belongs to one artwork, so another does not inherit it. */
export function withLook(artwork: Parts, look: Look): Artwork {
  const isSame = digestOfData(look) === digestOfData(artwork.look ?? {});
  return artworkOf({ ...artwork, look, name: isSame ? artwork.name : undefined });
}

export function withMessages(artwork: Artwork, more: readonly Message[]): Artwork {
  return { ...artwork, ...noticed([...artwork.messages, ...more]) };
}

export function withMessagesFirst(artwork: Artwork, more: readonly Message[]): Artwork {
  return { ...artwork, ...noticed([...more, ...artwork.messages]) };
}

export function nameOf({ name, board }: Pick<Parts, 'name' | 'board'>): string | undefined {
  return name ?? board.name;
}
