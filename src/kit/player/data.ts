/** What the player's page carries. It holds numbers and a hash, and none of a user's text. */
export interface PlayerData {
  readonly hash: string;
  readonly width: number;
  readonly height: number;
  readonly strings: readonly { readonly closed: boolean; readonly cells: readonly number[] }[];
}
