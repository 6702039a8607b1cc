import type { Clock } from '../../base/clock.ts';
import type { Content } from '../../engine/content.ts';

/** What a room needs from the world. */
export interface Surroundings {
  readonly content: Content;
  readonly clock: Clock;
  /** Text that no player could guess. */
  readonly entropy: () => string;
}

export interface Moment extends Surroundings {
  /** It is the caller's, so that it can be written beside the entries. */
  readonly time: number;
  /** Which seats are connected. Where that is not known, all are taken to be. */
  readonly isHere?: (seat: number) => boolean;
}
