import type { Clock } from '../base/clock.ts';
import type { Milliseconds } from '../engine/game.ts';

interface GameClock {
  readonly now: () => Milliseconds;
  /** Stops or restarts the clock for one reason. */
  readonly stop: (reason: unknown, isStopped: boolean) => void;
  /** Moves on to this time if it is not there yet, as when the game was played in another window. */
  readonly reach: (at: Milliseconds) => void;
  /** Replaces the alarm. It waits while the clock is stopped. */
  readonly setAlarm: (at: Milliseconds | undefined) => void;
}

/** Game time: it carries on from `start`, and stands still while there is any reason to. */
export function gameClock(clock: Clock, start: Milliseconds, onAlarm: () => void): GameClock {
  const reasons = new Set<unknown>();
  let banked = start;
  let since = clock.now();
  let alarm: Milliseconds | undefined;
  let cancel: (() => void) | undefined;

  const exact = (): number => banked + (reasons.size > 0 ? 0 : clock.now() - since);

  function arm(): void {
    cancel?.();
    cancel = undefined;
    const due = alarm;
    if (due === undefined || reasons.size > 0) return;
    // Timers can fire a little early.
    cancel = clock.after(Math.max(0, Math.ceil(due - exact())), () => {
      if (exact() < due) {
        arm();
        return;
      }
      alarm = undefined;
      onAlarm();
    });
  }

  return {
    now: () => Math.floor(exact()),
    stop(reason, isStopped) {
      banked = exact();
      since = clock.now();
      if (isStopped) reasons.add(reason);
      else reasons.delete(reason);
      arm();
    },
    reach(at) {
      banked += Math.max(0, at - exact());
    },
    setAlarm(at) {
      alarm = at;
      arm();
    },
  };
}
