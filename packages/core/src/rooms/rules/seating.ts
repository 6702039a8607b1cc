// Who gets a seat in a room, and who gets theirs back.
import { seeded } from '../../base/random.ts';
import { isRefusal, refuse } from '../../base/refusal.ts';
import { ALIASES, pickAlias } from './aliases.ts';
import { NO_ROOM } from './apply.ts';
import { andThen, enter, type Decision } from './change.ts';
import { checkPlan } from './dealing.ts';
import { latecomersOf } from './latecomers.ts';
import { MAX_PLAYERS } from './limits.ts';
import type { LogEntry } from './log-entry.ts';
import { HOST_SEAT } from './protocol.ts';
import type { RequestOf } from './requests.ts';
import { playersOf, roundInPlay, wasAbsent, type Room } from './room.ts';
import type { Moment } from './surroundings.ts';

/** Seats are never used twice, so coming and going has to end somewhere. */
const MAX_SEATS = 300;

/** Whoever has gone may be back, so their name is given away only when there is no other. */
function joining({ seats }: Room, key: string, { entropy }: Moment): LogEntry {
  const taken = seats.flatMap(({ alias, gone }) => (gone && seats.length >= ALIASES ? [] : alias));
  return { type: 'joined', key, alias: pickAlias(taken, seeded(entropy())) };
}

export async function openRoom(key: string, opening: RequestOf<'open'>, moment: Moment): Decision {
  const plan = await checkPlan(opening.plan, moment);
  if (isRefusal(plan)) return plan;
  return enter(
    NO_ROOM,
    moment,
    { type: 'opened', id: moment.entropy() },
    { type: 'planned', plan },
    { type: 'switched', switches: opening.switches },
    joining(NO_ROOM, key, moment),
  );
}

export const seatFor = ({ seats }: Room, key: string): number =>
  seats.findIndex((seat) => seat.key === key);

const FULL = refuse('room', 'full', { limit: MAX_PLAYERS });
const isFull = (room: Room): boolean =>
  playersOf(room).filter((seat) => seat !== HOST_SEAT).length >= MAX_PLAYERS;

/** Whoever has had a seat gets it back, even in a locked room, unless they were removed. */
async function seating(room: Room, key: string, moment: Moment): Decision {
  const number = seatFor(room, key);
  const seat = room.seats[number];
  if (seat?.gone === 'removed') return refuse('room', 'removed');
  if (seat && !seat.gone) {
    const board = room.latest?.boards.get(number);
    const isLate = wasAbsent(board) && !board?.canResume && number !== HOST_SEAT;
    return isLate ? enter(room, moment, { type: 'returned', seat: number }) : enter(room, moment);
  }
  if (!seat && room.switches.locked) return refuse('room', 'locked');
  if (isFull(room) || (!seat && room.seats.length >= MAX_SEATS)) return FULL;
  const entry: LogEntry = seat ? { type: 'returned', seat: number } : joining(room, key, moment);
  return enter(room, moment, entry);
}

export const dealingIn = (room: Room): LogEntry[] =>
  latecomersOf(room).map((seat) => ({ type: 'dealt-in', seat }));

/** Seats a player, and deals them into the round that is on. */
export async function admit(room: Room, key: string, moment: Moment): Decision {
  const seated = await seating(room, key, moment);
  if (isRefusal(seated) || !roundInPlay(seated.room)) return seated;
  return andThen(seated, moment, ...dealingIn(seated.room));
}

/** Undoes a removal. A game that it stopped is on again, even if the round ended with it. */
export async function restore(room: Room, seat: number, moment: Moment): Decision {
  if (room.seats[seat]?.gone !== 'removed') return enter(room, moment);
  const back = isFull(room) ? FULL : await enter(room, moment, { type: 'returned', seat });
  if (isRefusal(back)) return back;
  const wasStopped = room.latest?.boards.get(seat)?.canResume;
  return wasStopped && latecomersOf(back.room).includes(seat)
    ? andThen(back, moment, { type: 'dealt-in', seat })
    : back;
}
