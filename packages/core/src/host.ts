import type { Job, JobResult } from './engine/coach/jobs.ts';
import type { Content, OnProgress } from './engine/content.ts';

export interface Clock {
  /** Monotonic milliseconds from any starting point. */
  now(): number;
  /** Calls back once, and returns a way to cancel. */
  after(ms: number, callback: () => void): () => void;
  /** The date and time, in the player's time zone. */
  date(): Date;
}

/**
 * Text under keys such as `profiles/first/games/abc`. The engine makes every key, from lower-case
 * letters, digits, hyphens and slashes. Any method may reject; the engine then plays on in memory.
 */
export interface Store {
  read(key: string): Promise<string | undefined>;
  /**
   * Reads, changes and writes one key as a single step that no other process or tab can split.
   * `undefined` stands for no text, both ways. It resolves once the text would survive a kill.
   */
  update(key: string, change: (text: string | undefined) => string | undefined): Promise<void>;
  /**
   * The keys and folders directly inside a folder, by their last segment. A key's `stamp` changes
   * when something outside Parlour may have changed its text.
   */
  list(folder: string): Promise<{ name: string; stamp: string }[]>;
  /** Removes a folder and all that is in it. */
  clear(folder: string): Promise<void>;
  /** Where a key lives, in words for the player. */
  locate(key: string): string;
}

/** Runs `runJob` somewhere that does not hold up input, such as a worker. */
export type Think = <J extends Job>(job: J, onProgress?: OnProgress) => Promise<JobResult<J>>;

/** All that an app hands to the engine. */
export interface Host {
  readonly medium: 'terminal' | 'web' | 'lines';
  readonly content: Content;
  readonly store: Store;
  readonly clock: Clock;
  readonly think: Think;
  /** The system's or browser's languages, the favourite first. */
  readonly locales: readonly string[];
  /** The site's address, for links. */
  readonly siteUrl?: string;
  /** Unpredictable text, for seeds and ids. */
  entropy(): string;
}
