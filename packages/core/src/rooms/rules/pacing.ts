// How a room gets from one round to the next: at the host's word, or by its clock.
import { isRefusal, refuse } from '../../base/refusal.ts';
import { withoutAbsent } from './absence.ts';
import { andThen, enter, type Change, type Decision } from './change.ts';
import { alarmOf, clockOf } from './clock.ts';
import { dealRound } from './dealing.ts';
import type { LogEntry } from './log-entry.ts';
import { fitted } from './party.ts';
import { HOST_SEAT } from './protocol.ts';
import type { Command } from './requests.ts';
import { isLastRound, playersOf, roundCount, roundInPlay, roundOnShow } from './room.ts';
import { seriesLength, type Room } from './room.ts';
import { hurryAt } from './round.ts';
import type { Moment } from './surroundings.ts';

const MAX_ROUNDS_IN_ALL = 200;

async function andDeal(change: Change, moment: Moment, mayBeSet?: boolean): Decision {
  if (playersOf(change.room).length === 0) return refuse('room', 'empty');
  if (roundCount(change.room) >= MAX_ROUNDS_IN_ALL) return refuse('room', 'worn-out');
  const entry = await dealRound(change.room, moment, mayBeSet);
  return isRefusal(entry) ? entry : andThen(change, moment, entry);
}

/** Only as a series begins is it known how many will play it. */
async function fitting(room: Room): Promise<LogEntry[]> {
  if (seriesLength(room) > 0 && !isLastRound(room)) return [];
  const plan = await fitted(room.plan, playersOf(room).length, room.usualRounds);
  return plan === room.plan ? [] : [{ type: 'planned', plan }];
}

export async function start(room: Room, round: number, moment: Moment): Decision {
  if (round <= roundCount(room)) return enter(room, moment);
  if (roundInPlay(room)) return refuse('room', 'in-play');
  // To start a round by hand is to let a party run on.
  const unpausing: LogEntry[] = room.switches.paused
    ? [{ type: 'switched', switches: { paused: false } }]
    : [];
  const ready = await enter(room, moment, ...unpausing, ...(await fitting(room)));
  return isRefusal(ready) ? ready : andDeal(ready, moment);
}

/** A host who looks at a typed word has to stop guessing it. */
export async function peek(room: Room, round: number, moment: Moment): Decision {
  const { turn, boards } = (round === roundCount(room) && roundOnShow(room)) || {};
  if (!turn?.isTyped) return refuse('night', 'not-typed');
  const board = boards?.get(HOST_SEAT);
  return board && !board.winners
    ? enter(room, moment, { type: 'timed-out', seats: [HOST_SEAT] })
    : enter(room, moment);
}

/** A typed word counts for nothing, and the dealer gives another in its place. */
export async function strike(room: Room, round: number, moment: Moment): Decision {
  if (round < roundCount(room)) return enter(room, moment);
  if (!roundOnShow(room)?.turn?.isTyped) return refuse('night', 'not-typed');
  const struck = await enter(room, moment, { type: 'struck' });
  return isRefusal(struck) ? struck : andDeal(struck, moment, false);
}

/** A round's time only ever grows, so that nobody is cut short by a slip of the host's. */
export function lengthen(room: Room, command: Command<'lengthen'>, moment: Moment): Decision {
  const { round, seconds, isForSetter } = command;
  const { turn, terms } = (round === roundCount(room) && roundInPlay(room)) || {};
  const now = (isForSetter ? turn : terms)?.seconds;
  const isLonger = now !== undefined && (seconds > now || (seconds === 0 && !isForSetter));
  return isLonger
    ? enter(room, moment, { type: 'lengthened', seconds, isForSetter })
    : enter(room, moment);
}

/** When the room next changes by itself, in milliseconds since 1970. */
export function dueAt(room: Room): number {
  const round = roundInPlay(room);
  return Math.min((round && hurryAt(round)) ?? Infinity, alarmOf(room)?.at ?? Infinity);
}

export async function whatIsDue(room: Room, moment: Moment): Decision {
  const { time, presence } = moment;
  if (dueAt(room) > time)
    return enter(room, moment, ...(presence ? withoutAbsent(room, presence, time) : []));
  const { at = Infinity, seats = [] } = alarmOf(room, time) ?? {};
  if (at > time) return enter(room, moment, { type: 'hurried' });
  if (seats.length > 0) return enter(room, moment, { type: 'timed-out', seats });
  if (roundInPlay(room)) return enter(room, moment, { type: 'set' });
  const next = await start(room, roundCount(room) + 1, moment);
  // A party that cannot go on, as when everyone has left, waits for its host.
  return isRefusal(next)
    ? enter(room, moment, { type: 'switched', switches: { paused: true } })
    : next;
}

/** Nobody could play while the room was not being served, so its clock goes on from where it was last heard of. */
export const resume = (room: Room, moment: Moment): Decision =>
  clockOf(room) ? enter(room, moment, { type: 'resumed' }) : enter(room, moment);
