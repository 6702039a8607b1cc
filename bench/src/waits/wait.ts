/** One thing that somebody waits for, in milliseconds from their press. */
export interface Wait {
  /** Until anything on the screen has changed. */
  readonly shown: number;
  /** Until what they asked for is there. */
  readonly ready: number;
  /** The longest time for which another press would not have been heard. */
  readonly blocked: number;
}

export type Waits = Record<string, Wait>;
