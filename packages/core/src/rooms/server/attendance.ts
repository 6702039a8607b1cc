import type { Presence } from '../rules/surroundings.ts';

/** After a restart, devices find the server again one by one, and so are given this much longer. */
const RETURNING_MS = 45_000;

/** Which seats are connected, and when the others last were. A seat may have several connections. */
export interface Attendance extends Presence {
  readonly came: (seat: number) => void;
  readonly went: (seat: number) => void;
}

export function attendance(now: () => number): Attendance {
  const [connections, wentAt] = [new Map<number, number>(), new Map<number, number>()];
  const unseenUntil = now() + RETURNING_MS;
  const count = (seat: number): number => connections.get(seat) ?? 0;
  return {
    isHere: (seat) => count(seat) > 0,
    seenAt: (seat) => (count(seat) > 0 ? now() : (wentAt.get(seat) ?? unseenUntil)),
    came: (seat) => void connections.set(seat, count(seat) + 1),
    went(seat) {
      connections.set(seat, count(seat) - 1);
      wentAt.set(seat, now());
    },
  };
}
