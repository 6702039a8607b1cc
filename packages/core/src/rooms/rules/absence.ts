// Those who are there do not wait long for those who are not connected.
import { stretchOf } from './clock.ts';
import type { LogEntry } from './log-entry.ts';
import { hasPlayed, isSetting, playersOf, roundInPlay, type Room, type Round } from './room.ts';
import { levelOf } from './round.ts';
import type { Presence } from './surroundings.ts';

/** Long enough to reload a page, or to wake a phone. */
const PATIENCE_MS = 15_000;

/** Whom the round is waiting for, and how it would go on without them. */
function holdUp(round: Round): { seats: number[]; entry: LogEntry } {
  if (round.turn && isSetting(round)) return { seats: [round.turn.seat], entry: { type: 'set' } };
  const playing = [...round.boards].filter(([, { winners }]) => !winners);
  if (round.waitingSince === undefined)
    return { seats: playing.map(([seat]) => seat), entry: { type: 'abandoned' } };
  const behind = playing.filter(([, board]) => levelOf(round, board) === round.level);
  return { seats: behind.map(([seat]) => seat), entry: { type: 'hurried' } };
}

/** A host who has stopped the clock means to wait. So does a room whose players have all lost the network. */
export function withoutAbsent(room: Room, presence: Presence, time: number): LogEntry[] {
  const round = roundInPlay(room);
  if (!round?.terms?.seconds || !playersOf(room).some(presence.isHere)) return [];
  const { seats, entry } = holdUp(round);
  // A recent move may have come through another process.
  function isGone(seat: number): boolean {
    const board = round?.boards.get(seat);
    const heardAt = Math.max(presence.seenAt(seat), hasPlayed(board) ? board.movedAt : 0);
    return time - heardAt >= PATIENCE_MS * stretchOf(room);
  }
  return seats.every(isGone) ? [entry] : [];
}
