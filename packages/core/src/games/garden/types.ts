/** Rows and columns count from 1, as they are labelled and typed. */
export interface Square {
  readonly row: number;
  readonly column: number;
}

export interface GardenSetup {
  readonly mode: 'classic' | 'sniff';
  /** The poo that takes the last of these loses the game. */
  readonly lives: number;
  /** A string a row: `x` hides a poo, `.` is clean, and `o` is clean and starts open. */
  readonly layout: readonly string[];
}

export type Step = { readonly type: 'step' } & Square;

export type GardenMove =
  | Step
  /** Plants a flag, or lifts the one that is there. */
  | ({ readonly type: 'flag' } & Square)
  | { readonly type: 'resign' };

export type GardenEvent =
  /** `spread` is what a 0 opened besides, the nearest first. */
  | ({ readonly type: 'boot'; readonly spread: readonly Square[] } & Square)
  | ({ readonly type: 'poo' | 'flagged' | 'unflagged' } & Square)
  | { readonly type: 'resigned' };

export interface GardenView {
  readonly mode: GardenSetup['mode'];
  /** A string a row: `.` grass, `o` boot, `x` poo, a digit for a clue. All poos show once over. */
  readonly tiles: readonly string[];
  readonly flags: readonly Square[];
  /** The player's steps, in order. */
  readonly steps: readonly Square[];
  /** How many poos the garden holds. */
  readonly poos: number;
  readonly poosFound: number;
  /** How many are left. */
  readonly lives: number;
  readonly ending?: 'crossed' | 'soiled' | 'resigned';
  /** Told only once the game is over. */
  readonly clearRow?: number;
  /** Only on the lawn of a player who is hiding the poos for others: how many they still hold. */
  readonly toHide?: number;
}

/** What a hint's words point at, for screens to mark on the lawn. */
export interface Evidence {
  readonly clues: readonly Square[];
  readonly poos: readonly Square[];
  /** The rows that it speaks of as a whole. */
  readonly rows: readonly number[];
}
