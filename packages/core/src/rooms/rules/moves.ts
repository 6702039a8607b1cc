// A player's moves, which are checked before they reach the game's rules.
import * as v from 'valibot';
import { isRefusal, refuse } from '../../base/refusal.ts';
import { runJob } from '../../engine/coach/jobs.ts';
import { seatOf } from '../../engine/referee.ts';
import { andThen, enter, type Change, type Decision } from './change.ts';
import type { Command } from './requests.ts';
import { roundCount, roundInPlay, type Room } from './room.ts';
import type { Moment } from './surroundings.ts';

const MAX_MOVES_A_ROUND = 2000;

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

export async function move(
  room: Room,
  seat: number,
  command: Command<'play'>,
  moment: Moment,
): Decision {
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
