// A room's clock: for setting, for playing, and between the rounds of a party.
import type { Terms } from './log-entry.ts';
import type { RoomView } from './protocol.ts';
import { isClass, isLastRound, roundOnShow, type Board, type Room, type Round } from './room.ts';
import { cutOff, withBoard } from './round.ts';

/** A move that was made in time has this long to arrive, besides the lag that its player has had. */
const GRACE_MS = 2000;
/** Lag is the player's own word, so there is a limit to it. */
const MAX_LAG_MS = 30_000;
/** Long enough for the reveal and the table. */
const PARTY_PAUSE_MS = 10_000;
const SHORTEST_SETTING = 10;

/** Pupils have twice as long as friends, and a host can double that again. */
export const stretchOf = ({ plan, switches }: Room): number =>
  (isClass(plan) ? 2 : 1) * (switches.clock === 'long' ? 2 : 1);

export const countsSpeed = ({ plan, switches }: Room): boolean =>
  plan.mode !== 'together' && (switches.speed ?? !isClass(plan));

export function termsFor(room: Room, usual: number): Terms {
  const { clock } = room.switches;
  const usualSeconds = usual * stretchOf(room);
  const seconds = typeof clock === 'number' ? clock || undefined : usualSeconds;
  return { seconds, usualSeconds, countsSpeed: countsSpeed(room) };
}

/** Even with no clock, the others cannot be left waiting for a setter for ever. */
export function settingSeconds(room: Room, usual: number): number {
  const { clock } = room.switches;
  if (typeof clock !== 'number') return usual * stretchOf(room);
  return clock === 0 ? usual * 3 : Math.min(usual, Math.max(clock, SHORTEST_SETTING));
}

export function timedMove(
  { clockFrom }: Round,
  board: Board,
  time: number,
  more = 0,
): Pick<Board, 'movedAt' | 'lag' | 'spent'> {
  const used = Math.max(0, time - clockFrom);
  const lag = Math.min(board.lag + more, MAX_LAG_MS, used);
  return { movedAt: time, lag, spent: used - lag };
}

export function clockOf(room: Room): RoomView['clock'] {
  const round = roundOnShow(room);
  if (!round) return undefined;
  const { turn, terms, clockFrom, endedAt } = round;
  const from = (kind: 'setting' | 'playing' | 'next', since: number, ms: number) =>
    ({ for: kind, ms, endsAt: since + ms }) as const;
  if (endedAt !== undefined) {
    const runsOn = room.plan.mode === 'party' && !room.switches.paused && !isLastRound(room);
    return runsOn ? from('next', endedAt, PARTY_PAUSE_MS) : undefined;
  }
  if (turn?.since !== undefined) return from('setting', turn.since, turn.seconds * 1000);
  return terms?.seconds ? from('playing', clockFrom, terms.seconds * 1000) : undefined;
}

/** When the clock is next acted on, and in play whose time is up by `time`. */
export function alarmOf(room: Room, time = 0): { at: number; seats: number[] } | undefined {
  const clock = clockOf(room);
  if (!clock) return undefined;
  if (clock.for === 'next') return { at: clock.endsAt, seats: [] };
  const end = clock.endsAt + GRACE_MS;
  if (clock.for === 'setting') return { at: end, seats: [] };
  const alarm = { at: Infinity, seats: [] as number[] };
  for (const [seat, { winners, lag }] of room.latest?.boards ?? []) {
    if (winners) continue;
    alarm.at = Math.min(alarm.at, end + lag);
    if (end + lag <= time) alarm.seats.push(seat);
  }
  return alarm;
}

export const timedOut = (round: Round, seats: readonly number[]): Round =>
  seats.reduce((soFar, seat) => {
    const board = soFar.boards.get(seat);
    return board ? withBoard(soFar, seat, cutOff(board, false)) : soFar;
  }, round);

export const lengthened = (round: Round, seconds: number, isForSetter?: boolean): Round =>
  isForSetter
    ? { ...round, turn: round.turn && { ...round.turn, seconds } }
    : { ...round, terms: round.terms && { ...round.terms, seconds: seconds || undefined } };

/** The round as if the last `ms` had not gone by. */
export function resumed(round: Round, ms: number): Round {
  const { turn, clockFrom, endedAt } = round;
  const later = (time?: number): number | undefined => (time === undefined ? time : time + ms);
  return {
    ...round,
    clockFrom: clockFrom + ms,
    endedAt: later(endedAt),
    turn: turn && { ...turn, since: later(turn.since) },
  };
}
