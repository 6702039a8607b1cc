import type { Milliseconds } from '../engine/game.ts';
import type { Clock } from '../host.ts';

interface GameClock {
  readonly now: () => Milliseconds;
  readonly isPaused: () => boolean;
  readonly pause: (reason: string, paused: boolean) => void;
  /** Replaces the alarm. It waits out any pause. */
  readonly setAlarm: (at: Milliseconds | undefined) => void;
}

/** Game time: it carries on from `start`, and stands still while there is any reason to pause. */
export function gameClock(clock: Clock, start: Milliseconds, onAlarm: () => void): GameClock {
  const reasons = new Set<string>();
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
    cancel = clock.after(Math.max(0, Math.ceil(due - exact())), () =>
      exact() < due ? arm() : onAlarm(),
    );
  }

  return {
    now: () => Math.floor(exact()),
    isPaused: () => reasons.size > 0,
    pause(reason, paused) {
      banked = exact();
      since = clock.now();
      if (paused) reasons.add(reason);
      else reasons.delete(reason);
      arm();
    },
    setAlarm(at) {
      alarm = at;
      arm();
    },
  };
}
