import type { Clock } from '../../base/clock.ts';
import type { Match } from '../../match/types.ts';
import type { Pad } from './pads.ts';
import { nextChange, takesPress, type Instant } from './scene.ts';
import { PRESS_GLOW } from './tempo.ts';
import type { Event, Move, View } from './types.ts';

/** A store for `useSyncExternalStore` that changes exactly when the toys should be redrawn. */
export interface Lights {
  readonly subscribe: (listener: () => void) => () => void;
  readonly getSnapshot: () => Instant | undefined;
  /** Lights the pad at once and plays it. Out of turn, it does nothing. */
  readonly press: (seat: number, pad: Pad) => void;
  /** Starts the playback, if the game is waiting for that. */
  readonly start: () => void;
}

const nothing = (): undefined => undefined;

/** A replay has no match, and so no clock and no fingers. */
const UNPLUGGED: Lights = {
  subscribe: () => nothing,
  getSnapshot: nothing,
  press: nothing,
  start: nothing,
};

function plugIn(match: Match<View, Move, Event>, clock: Pick<Clock, 'after'>): Lights {
  const listeners = new Set<() => void>();
  const glows = new Map<number, { pad: Pad; cancel: () => void }>();
  let instant: Instant = { now: match.now(), pressed: [] };
  let cancelWake: (() => void) | undefined;
  let starting = false;

  function refresh(): void {
    cancelWake?.();
    const frame = match.getSnapshot();
    const now = match.now();
    instant = { now, pressed: frame.view.seats.map((_, seat) => glows.get(seat)?.pad) };
    const change = listeners.size > 0 ? nextChange(frame, now) : undefined;
    cancelWake = change === undefined ? undefined : clock.after(change - now, refresh);
    for (const listener of listeners) listener();
  }

  return {
    getSnapshot: () => instant,
    subscribe(listener) {
      listeners.add(listener);
      const leave = match.subscribe(refresh);
      refresh();
      return () => {
        leave();
        listeners.delete(listener);
        refresh();
      };
    },
    press(seat, pad) {
      if (!takesPress(match.getSnapshot(), seat, match.now())) return;
      void match.play({ type: 'press', seat, pad });
      glows.get(seat)?.cancel();
      const cancel = clock.after(PRESS_GLOW, () => {
        glows.delete(seat);
        refresh();
      });
      glows.set(seat, { pad, cancel });
      refresh();
    },
    start() {
      if (starting || match.getSnapshot().view.phase !== 'ready') return;
      starting = true;
      void match.play({ type: 'start' }).finally(() => (starting = false));
    },
  };
}

export function createLights(
  match: Match<View, Move, Event> | undefined,
  clock: Pick<Clock, 'after'>,
): Lights {
  return match ? plugIn(match, clock) : UNPLUGGED;
}
