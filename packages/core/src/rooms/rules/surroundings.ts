import type { Clock } from '../../base/clock.ts';
import type { Content } from '../../engine/content.ts';

/** What a room needs from the world. */
export interface Surroundings {
  readonly content: Content;
  readonly clock: Clock;
  /** Text that no player could guess. */
  readonly entropy: () => string;
}

export interface Presence {
  readonly isHere: (seat: number) => boolean;
  /** When a seat was last connected, as far as can be told. */
  readonly seenAt: (seat: number) => number;
}

export interface Moment extends Surroundings {
  /** It is the caller's, so that it can be written beside the entries. */
  readonly time: number;
  /** Where it is not known, everybody is taken to be connected. */
  readonly presence?: Presence;
}
