// Who may do what in a room, and what comes of it.
import * as v from 'valibot';
import { seeded } from '../../base/random.ts';
import { isRefusal, refuse } from '../../base/refusal.ts';
import { printable } from '../../base/text.ts';
import { characters } from '../../base/words/alphabet.ts';
import { runJob } from '../../engine/coach/jobs.ts';
import { seatOf } from '../../engine/referee.ts';
import { ALIASES, pickAlias } from './aliases.ts';
import { NO_ROOM } from './apply.ts';
import { readAnswer } from './casting.ts';
import { andThen, enter, type Change, type Decision } from './change.ts';
import { checkPlan } from './dealing.ts';
import { latecomersOf } from './latecomers.ts';
import { MAX_NAME, MAX_PLAYERS } from './limits.ts';
import type { LogEntry } from './log-entry.ts';
import { lengthen, peek, start, strike } from './pacing.ts';
import { HOST_SEAT } from './protocol.ts';
import type { Command, RequestOf } from './requests.ts';
import { isClass, playersOf, roundCount, roundInPlay, wasAbsent, type Room } from './room.ts';
import type { Moment } from './surroundings.ts';

/** Seats are never used twice, so coming and going has to end somewhere. So do moves. */
const MAX_SEATS = 300;
const MAX_MOVES_A_ROUND = 2000;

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

const dealingIn = (room: Room): LogEntry[] =>
  latecomersOf(room).map((seat) => ({ type: 'dealt-in', seat }));

/** Seats a player, and deals them into the round that is on. */
export async function admit(room: Room, key: string, moment: Moment): Decision {
  const seated = await seating(room, key, moment);
  if (isRefusal(seated) || !roundInPlay(seated.room)) return seated;
  return andThen(seated, moment, ...dealingIn(seated.room));
}

/** Undoes a removal. A game that it stopped is on again, even if the round ended with it. */
async function restore(room: Room, seat: number, moment: Moment): Decision {
  if (room.seats[seat]?.gone !== 'removed') return enter(room, moment);
  const back = isFull(room) ? FULL : await enter(room, moment, { type: 'returned', seat });
  if (isRefusal(back)) return back;
  const wasStopped = room.latest?.boards.get(seat)?.canResume;
  return wasStopped && latecomersOf(back.room).includes(seat)
    ? andThen(back, moment, { type: 'dealt-in', seat })
    : back;
}

/** In a game against the computer, its move is made at once and written with the player's. */
async function withReply(change: Change, seat: number, moment: Moment): Decision {
  const board = roundInPlay(change.room)?.boards.get(seat);
  const { game, at = 0 } = board?.position ?? {};
  if (!board || board.winners || !game?.computerToMove?.(board.view)) return change;
  const job = { kind: 'reply', game: game.id, view: board.view } as const;
  const move = await runJob(job, moment.content);
  return move
    ? andThen(change, moment, { type: 'moved', seat, at, moves: [move] })
    : refuse('match', 'no-reply');
}

async function move(room: Room, seat: number, command: Command<'play'>, moment: Moment): Decision {
  const { id, at, lag } = command;
  const round = command.round === roundCount(room) ? room.latest : undefined;
  const board = round?.boards.get(seat);
  const past = room.past[command.round - 1]?.results.get(seat);
  if (board?.ids.includes(id) || past?.lastId === id) return enter(room, moment);
  if (!round || round.isOver) return refuse('room', 'no-round');
  if (!board) return refuse('room', 'next-round');
  const { game, turn } = board.position;
  const moves = v.safeParse(v.array(game.schemas.move), command.moves, { abortEarly: true });
  if (!moves.success) return refuse('room', 'malformed');
  // A player keeps their own clock, but moves for no other seat and not for the computer.
  const isTheirs = moves.output.every((one) => [0, 'clock'].includes(seatOf(game, one)));
  if (!isTheirs) return refuse('match', 'out-of-turn');
  if (turn >= MAX_MOVES_A_ROUND)
    return refuse('match', 'too-many-moves', { limit: MAX_MOVES_A_ROUND });
  const entry = { type: 'moved', seat, id, at, lag: lag || undefined } as const;
  const change = await enter(room, moment, { ...entry, moves: moves.output });
  return isRefusal(change) ? change : withReply(change, seat, moment);
}

const HOSTS_ONLY: readonly Command['type'][] = [
  'start',
  'end',
  'reopen',
  'peek',
  'strike',
  'lengthen',
  'new-evening',
  'remove',
  'restore',
  'switch',
  'plan',
];

/** Decides one command from the player in a seat. */
export async function decide(room: Room, seat: number, command: Command, moment: Moment): Decision {
  const { gone } = room.seats[seat] ?? {};
  if (gone) return refuse('room', gone);
  if (HOSTS_ONLY.includes(command.type) && seat !== HOST_SEAT) return refuse('room', 'host-only');
  const isCurrent = (round: number): boolean => round === roundCount(room) && !!roundInPlay(room);
  switch (command.type) {
    case 'play':
      return move(room, seat, command, moment);
    case 'hint':
      if (!room.switches.hints) return refuse('room', 'no-hints');
      return isCurrent(command.round)
        ? enter(room, moment, { type: 'hinted', seat })
        : refuse('room', 'no-round');
    case 'set': {
      const entries = await readAnswer(room, seat, command, moment);
      return isRefusal(entries) ? entries : enter(room, moment, ...entries);
    }
    case 'name': {
      const name = printable(command.name.normalize('NFC')).replace(/\s+/g, ' ').trim();
      if (!room.switches.names) return refuse('room', 'no-names');
      if (characters(name).length > MAX_NAME)
        return refuse('name', 'too-long', { limit: MAX_NAME });
      return enter(room, moment, { type: 'named', seat, name });
    }
    case 'prove':
      // A seat stays whose it first was.
      return room.seats[seat]?.proofs
        ? enter(room, moment)
        : enter(room, moment, { type: 'proved', seat, proofs: command.proofs });
    case 'leave':
      return seat === HOST_SEAT
        ? refuse('room', 'host-stays')
        : enter(room, moment, { type: 'left', seat });
    case 'start':
      return start(room, command.round, moment);
    case 'end':
      return isCurrent(command.round)
        ? enter(room, moment, { type: 'ended' })
        : enter(room, moment);
    case 'reopen':
      if (isCurrent(command.round)) return enter(room, moment);
      return command.round === roundCount(room) && latecomersOf(room).length > 0
        ? enter(room, moment, ...dealingIn(room))
        : refuse('room', 'nobody-late');
    case 'peek':
      return peek(room, command.round, moment);
    case 'strike':
      return strike(room, command.round, moment);
    case 'lengthen':
      return lengthen(room, command, moment);
    case 'new-evening':
      if (command.round < roundCount(room)) return enter(room, moment);
      return roundInPlay(room)
        ? refuse('room', 'in-play')
        : enter(room, moment, { type: 'new-evening' });
    case 'remove':
      if (command.seat === HOST_SEAT) return refuse('room', 'host-stays');
      if (!room.seats[command.seat]) return refuse('room', 'nobody');
      return enter(room, moment, { type: 'removed', seat: command.seat });
    case 'restore':
      return restore(room, command.seat, moment);
    case 'switch':
      return enter(room, moment, { type: 'switched', switches: command.switches });
    case 'plan': {
      const plan = roundInPlay(room)
        ? refuse('room', 'in-play')
        : await checkPlan({ ...command.plan, isClass: isClass(room.plan) || undefined }, moment);
      return isRefusal(plan) ? plan : enter(room, moment, { type: 'planned', plan });
    }
    case 'look':
    case 'watch':
    case 'record':
      return enter(room, moment);
  }
}
