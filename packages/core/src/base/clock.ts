export interface Clock {
  /** Monotonic milliseconds from any starting point. */
  now(): number;
  /** Calls back once, and returns a way to cancel. */
  after(ms: number, callback: () => void): () => void;
  /** The date and time, in the player's time zone. */
  date(): Date;
}
