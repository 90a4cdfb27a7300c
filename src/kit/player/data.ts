/** What the player's page carries. It holds numbers, colours and a hash, and none of a user's text. */
export interface PlayerData {
  readonly hash: string;
  readonly width: number;
  readonly height: number;
  readonly strings: readonly {
    readonly closed: boolean;
    readonly cells: readonly number[];
    /** Only where the strings differ in colour. */
    readonly thread?: { readonly color: string; readonly name: string };
  }[];
}
