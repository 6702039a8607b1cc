import type { Clock } from '../../base/clock.ts';

/** A room's time, in milliseconds since 1970. It orders finishers and hurries Simon along. */
export interface RoomClock {
  /** The computer's time or, once that has been set back, what it would have been. */
  readonly now: () => number;
  /** Takes in a time from the room's log, which may be from before the clock was set back. */
  saw(time: number): void;
}

export function roomClock(clock: Clock): RoomClock {
  // It follows the computer's clock forwards, as the steady one stands still while a laptop sleeps.
  let lead = -Infinity;
  function saw(time: number): void {
    lead = Math.max(lead, time - clock.now());
  }
  function now(): number {
    saw(clock.date().getTime());
    return Math.round(lead + clock.now());
  }
  return { now, saw };
}
