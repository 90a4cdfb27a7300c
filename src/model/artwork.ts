import { digestOfData } from '../support/digest.js';
import { type Message, type Noticed, noticed } from '../support/messages.js';
import type { Look } from './look/look.js';
import type { Origin } from './origin.js';
import { identityOf, idOf } from './saved/identity.js';
import { hashOf, layerCount, nailsIn, type Thread, type Tour } from './tour.js';

/** The private parts of an artwork, which an export leaves out unless it shows them. */
export const PRIVATE_PARTS = ['name', 'colors', 'photo', 'widths', 'caption', 'font'] as const;
export type PrivatePart = (typeof PRIVATE_PARTS)[number];

/** Marks a copy that lacks some private parts. It goes by the original's id for as long as its content is unchanged. */
export interface Redaction {
  readonly withheld: readonly PrivatePart[];
  readonly originalId: string;
  readonly contentId: string;
}

/** What is made, saved, drawn and built. */
export interface Artwork extends Tour, Origin, Noticed {
  readonly hash: string;
  /** Each cell counts once. */
  readonly visited: number;
  readonly optimal: boolean;
  /** A digest of all but its name, its bound and its notices. */
  readonly id: string;
  /** What its maker calls it. */
  readonly name?: string;
  /** The name was filled in from a list, and may be a buyer's. It names files, and is no title. */
  readonly isNamePrivate?: true;
  readonly redaction?: Redaction;
  /** One for each layer. */
  readonly threads: readonly Thread[];
  readonly look: Look;
  /** The defaults that were chosen for its look, such as its style or a portrait's ink. `look` is laid over them. */
  readonly medium?: Look;
}

type Parts = Tour & Origin & Partial<Omit<Artwork, keyof Tour | keyof Origin>>;

/** Completes an artwork, or brings the id of a changed one up to date. A hash among the parts must be the tour's own, as must a count that comes with it. */
export function artworkOf(parts: Parts): Artwork {
  const { board, strings, seed, upperBound, pattern, ornament, symmetry, request, name, medium, look = {} } = parts;
  const hash = parts.hash ?? hashOf(parts);
  const threads = Array.from({ length: layerCount(parts) }, (_, layer) => parts.threads?.[layer] ?? {});
  const visited = (parts.hash && parts.visited) || nailsIn(parts).length;
  const origin = { seed, upperBound, pattern, ornament, symmetry, request };
  const made = { board, strings, hash, ...origin, name, threads, look, medium };
  const contentId = idOf(identityOf(made));
  const redaction = parts.redaction?.contentId === contentId ? parts.redaction : undefined;
  return {
    id: redaction?.originalId ?? contentId,
    ...made,
    ...(name !== undefined && parts.isNamePrivate && { isNamePrivate: true }),
    ...(redaction && { redaction }),
    visited,
    optimal: visited === upperBound,
    ...noticed(parts.messages ?? []),
  };
}

/** What is left of the artwork `originalId` without some of its private parts. */
export function redactedCopy(rest: Parts, originalId: string, withheld: readonly PrivatePart[]): Artwork {
  const copy = artworkOf({ ...rest, redaction: undefined });
  if (withheld.length === 0) return copy;
  return { ...copy, id: originalId, redaction: { withheld, originalId, contentId: copy.id } };
}

/** Saving an artwork again can only add: a name where there was none, a tighter bound, or parts that a copy lacked. */
export function mergedCopies(stored: Artwork, again: Artwork): Artwork {
  const lacking = ({ redaction }: Artwork): number => redaction?.withheld.length ?? 0;
  const { name, isNamePrivate } = stored.name === undefined ? again : stored;
  return artworkOf({
    ...(lacking(again) < lacking(stored) ? again : stored),
    name,
    isNamePrivate,
    upperBound: Math.min(stored.upperBound, again.upperBound),
    messages: again.messages,
  });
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

/** The artwork under a title that its maker gave it. */
export function withTitle(artwork: Artwork, name: string | undefined): Artwork {
  return { ...artwork, name, isNamePrivate: undefined };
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
