// All that leaves the server is made here.
import { digest } from '../base/hash.ts';
import { SPELLING_GAME } from '../catalogue.ts';
import type { HandIn } from '../engine/hand-in.ts';
import type { GameRecord } from '../engine/record.ts';
import { endingOf } from '../engine/replay.ts';
import {
  HOST_SEAT,
  type BoardView,
  type News,
  type PlayerView,
  type RoomView,
} from './protocol.ts';
import { playersOf, roundInPlay, seriesOf } from './room.ts';
import type { Board, Room, Round } from './room.ts';
import { isHeld } from './round.ts';

const pointsOf = (board?: Board): number => Math.round(100 * (board?.standing.accuracy ?? 0));

function scoreOf(room: Room, seat: number): { seat: number; total: number; took: number } {
  let [total, took] = [0, 0];
  for (const { boards, began, race } of seriesOf(room)) {
    const board = boards.get(seat);
    if (!board) continue;
    total += pointsOf(board);
    // In lockstep, the server's clock would count a slow connection and the wait for the others.
    took += race.lockstep ? board.position.at : board.movedAt - began;
  }
  return { seat, total, took };
}

function statusOf({ switches }: Room, board?: Board): PlayerView['status'] {
  if (!board?.winners) return board ? 'playing' : 'waiting';
  if (switches.unranked) return 'done';
  return board.winners.length > 0 ? 'won' : 'lost';
}

/** Points come first, and time only parts those who have as many. */
function playersIn(room: Room, isHere: (seat: number) => boolean): PlayerView[] {
  const { seats, switches } = room;
  const round = seriesOf(room).at(-1);
  const isRanked = round !== undefined && !switches.unranked;
  const scores = playersOf(room).map((seat) => scoreOf(room, seat));
  if (isRanked) scores.sort((a, b) => b.total - a.total || (a.total > 0 ? a.took - b.took : 0));
  return scores.map(({ seat, total }, at) => {
    const { alias = 0, name } = seats[seat] ?? {};
    const board = round?.boards.get(seat);
    return {
      seat,
      alias,
      name: switches.names ? name : undefined,
      status: statusOf(room, board),
      isAway: isHere(seat) ? undefined : true,
      ...(isRanked && {
        progress: Math.round(100 * (board?.standing.progress ?? 0)),
        points: pointsOf(board),
        total,
        // Those with no points at all share the last place.
        place: 1 + (total > 0 ? at : scores.findIndex((other) => other.total === 0)),
      }),
    };
  });
}

/** In Evil, players may end on different words, and then the room has no one answer. */
function answerOf(round?: Round): string | undefined {
  if (!round?.isOver) return undefined;
  const answers = new Set(
    Array.from(round.boards.values(), (board) => round.race.answer?.(board.view)),
  );
  return answers.size === 1 ? [...answers][0] : undefined;
}

/** `isHere` says which seats are connected. */
export function roomView(room: Room, isHere: (seat: number) => boolean): RoomView {
  const { plan, switches, rounds } = room;
  const series = seriesOf(room);
  return {
    stage: roundInPlay(room) ? 'playing' : series.length > 0 ? 'results' : 'lobby',
    game: plan.game,
    options: room.options,
    list: plan.list?.name,
    round: rounds.length,
    number: series.length,
    rounds: plan.rounds,
    answer: answerOf(series.at(-1)),
    switches,
    isHostAway: !isHere(HOST_SEAT),
    players: playersIn(room, isHere),
  };
}

/** A player's board in the latest round. Its solution is kept back until everyone has finished. */
export function boardView(room: Room, seat: number): BoardView | undefined {
  const round = seriesOf(room).at(-1);
  const board = round?.boards.get(seat);
  if (!round || !board) return undefined;
  const { position, view, winners } = board;
  const { rules, state, turn, at } = position;
  const isEarly = winners !== undefined && !round.isOver;
  return {
    round: room.rounds.length,
    game: round.deal.game,
    rules: round.deal.rules,
    options: round.deal.options,
    view: isEarly && round.race.conceal ? round.race.conceal(view) : view,
    events: [...board.events],
    turn,
    at,
    wakeAt: winners ? undefined : rules.wakeAt?.(state),
    winners: winners && [...winners],
    waitsFor: isEarly ? 'round' : isHeld(round, board) ? 'level' : undefined,
    points: pointsOf(board),
    total: scoreOf(room, seat).total,
  };
}

const hasPlayed = (board?: Board): board is Board => board !== undefined && board.ids.length > 0;

/** A finished round as one of the player's own games. One that they missed is none of theirs. */
export function recordOf(room: Room, seat: number, number: number): GameRecord | undefined {
  const round = room.rounds[number - 1];
  const board = round?.boards.get(seat);
  if (!round?.isOver || !hasPlayed(board)) return undefined;
  const { setup, moves, hints, movedAt, position } = board;
  return {
    ...round.deal,
    id: digest(`${room.id}/${number}/${seat}`),
    setup,
    moves,
    hints: hints.length,
    list: undefined,
    room: { id: digest(room.id), round: number },
    played: movedAt,
    ending: endingOf(position),
  };
}

/**
 * A pupil's first tries at the plan's word list, for the host's grid. A host who plays sees none
 * from the round that is on.
 */
function handInOf(room: Room, seat: number): HandIn | undefined {
  const { plan, rounds } = room;
  if (!plan.list) return undefined;
  const own = rounds.filter((round) => round.plan === plan);
  const results = own
    .filter(({ isOver }) => isOver || !plan.hostPlays)
    .map(({ boards }) => boards.get(seat))
    .filter(hasPlayed)
    .flatMap((board) => board.position.game.wordResults?.(board.view) ?? []);
  if (results.length === 0) return undefined;
  const lesson = digest(`${room.id}/${rounds.length - own.length}`);
  const words = plan.list.words.map(({ word }) => word);
  const tries = words.map((word) => {
    const first = results.find((result) => result.word === word);
    return first ? { right: first.right, typed: first.typed.slice(0, 1000) } : null;
  });
  const level = plan.game === SPELLING_GAME ? String(own[0]?.deal.options.level) : undefined;
  const id = digest(`${lesson}/${seat}`);
  return { id, pupil: '', lesson, list: plan.list.name, game: plan.game, level, words, tries };
}

/** What the host's grid is made of. Whoever was removed is no pupil. */
export function handInsOf(room: Room): NonNullable<News['handIns']> {
  return room.seats.flatMap(({ alias, name, gone }, seat) => {
    const handIn = seat !== HOST_SEAT && gone !== 'removed' && handInOf(room, seat);
    return handIn ? { alias, name, handIn } : [];
  });
}

/** Whether more has changed than boards: who is there, what is played, or how far the round is. */
export function isMilestone(before: Room, after: Room): boolean {
  const partsOf = (room: Room): unknown[] => {
    const { level, isOver } = room.rounds.at(-1) ?? {};
    return [room.seats, room.switches, room.plan, room.rounds.length, level, isOver];
  };
  const then = partsOf(before);
  return partsOf(after).some((part, at) => part !== then[at]);
}
