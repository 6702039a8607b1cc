import { secondsLeft, type RoomStatus } from '../../shell/live-room.ts';
import type { Stage } from './model.ts';

const URGENT_SECONDS = 10;

/** The room's clock as the stage shows it at a moment, and how long that holds for. */
export function countdown(
  { for: what, ms, endsAt }: NonNullable<RoomStatus['clock']>,
  now: number,
): { readonly face: NonNullable<Stage['clock']>; readonly holdsFor?: number } {
  const seconds = secondsLeft({ endsAt }, now);
  const minutes = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
  return {
    face: {
      text: seconds < 60 ? `${seconds}` : minutes,
      left: Math.min(1, (1000 * seconds) / ms),
      isUrgent: what !== 'next' && seconds <= URGENT_SECONDS,
    },
    holdsFor: seconds > 0 ? endsAt - now - 1000 * (seconds - 1) : undefined,
  };
}
