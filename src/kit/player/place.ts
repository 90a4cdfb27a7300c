// Where the maker is. Winding goes step by step. Anything else is a jump, which leaves a mark to come back to, so
// that no slip of a finger or a foot loses the place.

export interface Place {
  /** The step that is shown, counted through all the strings. */
  readonly at: number;
  /** For each string, the step at which it was last being wound. */
  readonly strings: readonly number[];
  /** The steps that were left by a jump, the latest last. */
  readonly marks: readonly number[];
  /** Whether `at` was reached by a jump, and not wound on from yet. */
  readonly isLooking: boolean;
}

const MOST_MARKS = 8;

/** `stringAt` gives the string of each step. */
export class Places {
  constructor(private readonly stringAt: readonly number[]) {}

  /** A place from whatever was stored, which may be just a step, or nonsense. */
  restored(at: number, stored?: Partial<Place> | null): Place {
    const isStep = (step: unknown): boolean => Number.isInteger(step) && this.stringAt[step as number] !== undefined;
    const step = isStep(at) ? at : 0;
    const strings = Array.from({ length: this.stringAt[this.stringAt.length - 1] + 1 }, (_, string) => {
      const own = stored?.strings?.[string];
      return own !== undefined && isStep(own) && this.stringAt[own] === string ? own : this.stringAt.indexOf(string);
    });
    const marks = Array.isArray(stored?.marks) ? stored.marks.filter(isStep) : [];
    const place = { at: step, strings, marks, isLooking: stored?.at === step && stored.isLooking === true };
    return stored?.at === step ? place : this.winding(place);
  }

  private winding(place: Place): Place {
    const strings = place.strings.map((own, string) => (string === this.stringAt[place.at] ? place.at : own));
    return { ...place, strings, isLooking: false };
  }

  private marked({ marks }: Place, mark: number): number[] {
    return [...marks.filter((other) => other !== mark), mark].slice(-MOST_MARKS);
  }

  stepped(place: Place, by: number): Place {
    const at = place.at + by;
    const string = this.stringAt[at];
    if (string === undefined) return place;
    // Running on into a string that was begun before, or on from a jump, must not wipe out how far it was.
    const before = place.strings[string];
    const wasBegun =
      string !== this.stringAt[place.at]
        ? by > 0 && before > at
        : place.isLooking && !place.marks.includes(before) && before > at;
    return this.winding({
      ...place,
      at,
      marks: wasBegun ? this.marked(place, before) : place.marks.filter((mark) => mark !== at),
    });
  }

  /** Of several jumps in a row, only the first leaves a mark. A string's own place stays until it is wound on. */
  jumped(place: Place, to: number): Place {
    const at = Math.min(this.stringAt.length - 1, Math.max(0, Math.floor(to)));
    if (at === place.at || Number.isNaN(at)) return place;
    const marks = place.isLooking ? place.marks : this.marked(place, place.at);
    return at === marks[marks.length - 1]
      ? this.returned({ ...place, marks })
      : { ...place, at, marks, isLooking: true };
  }

  returned(place: Place): Place {
    return this.winding({
      ...place,
      at: place.marks[place.marks.length - 1] ?? place.at,
      marks: place.marks.slice(0, -1),
    });
  }
}
