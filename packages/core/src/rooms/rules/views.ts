// All that leaves the server is made here, or in standings.ts and hand-ins.ts.
import { digest } from '../../base/hash.ts';
import type { GameRecord } from '../../engine/record.ts';
import { endingOf } from '../../engine/replay.ts';
import { awardsOf } from './awards.ts';
import { allowsTyping } from './casting.ts';
import { clockOf, countsSpeed } from './clock.ts';
import { dragonOf } from './dragon.ts';
import { latestAssignment } from './hand-ins.ts';
import { latecomersOf } from './latecomers.ts';
import { roundsFor } from './party.ts';
import { HOST_SEAT, type BoardView, type RemovedPlayer } from './protocol.ts';
import type { RoomView, SeatView, TaskView } from './protocol.ts';
import { hasPlayed, isClass, isLastRound, isSetting, isUnranked, roundCount } from './room.ts';
import {
  playersOf,
  roundInPlay,
  roundOnShow,
  roundsInSeries,
  seriesLength,
  setterOf,
} from './room.ts';
import type { Room, Round } from './room.ts';
import { cutOff, isHeld } from './round.ts';
import { pointsOf, scoreOf, standingsOf } from './standings.ts';
import { draftOf, isReplaced } from './turns.ts';

/** In Evil, players may end on different words, and then the room has no one answer. */
function answerOf(round?: Round): string | undefined {
  if (!round?.isOver) return undefined;
  const answers = new Set(
    Array.from(round.boards.values(), (board) => round.race.answer?.(board.view)),
  );
  return answers.size === 1 ? [...answers][0] : undefined;
}

function setterIn(round: Round): RoomView['setter'] {
  const { turn } = round;
  return (
    turn && {
      seat: turn.seat,
      isSetting: isSetting(round) || undefined,
      isReplaced: isReplaced(round) || undefined,
      isTyped: turn.isTyped ? true : undefined,
    }
  );
}

/** `isHere` says which seats are connected. */
export function roomView(room: Room, isHere: (seat: number) => boolean, now: number): RoomView {
  const { plan } = room;
  const round = roundOnShow(room);
  const players = standingsOf(room, isHere);
  const dealt = plan.party && round?.deal;
  const hasAwards = !!dealt && round.isOver && isLastRound(room);
  const switches = {
    ...room.switches,
    ...{ unranked: isUnranked(room), speed: countsSpeed(room), typing: allowsTyping(room) },
  };
  return {
    stage: roundInPlay(room) ? 'playing' : round ? 'results' : 'lobby',
    game: dealt?.game ?? plan.game,
    options: dealt?.options ?? room.options,
    list: plan.list?.name,
    shortfall: room.shortfall,
    assignment: latestAssignment(room)?.from,
    latecomers: latecomersOf(room).length || undefined,
    round: roundCount(room),
    number: seriesLength(room),
    rounds: round
      ? roundsInSeries(room)
      : roundsFor(plan, playersOf(room).length, room.usualRounds),
    answer: answerOf(round),
    mode: plan.mode,
    isClass: isClass(plan) || undefined,
    now,
    clock: clockOf(room),
    setter: round && setterIn(round),
    isRedealt: round?.isRedealt,
    dragon: dragonOf(room),
    party: plan.party?.map(({ game }) => game),
    awards: hasAwards ? awardsOf(room, players) : undefined,
    switches,
    isHostAway: !isHere(HOST_SEAT),
    players,
  };
}

/** What a player is asked while it is their turn to set. */
export function taskView(room: Room, seat: number): TaskView | undefined {
  const round = roundInPlay(room);
  if (!round || !isSetting(round) || round.turn?.seat !== seat) return undefined;
  const draft = draftOf(round);
  const { level, canType } = draft;
  const task = round.race.setting?.task(draft);
  return { round: roundCount(room), level, game: round.deal.game, canType, task };
}

export function ownPuzzle(room: Room, seat: number): SeatView['own'] {
  const round = roundInPlay(room);
  if (!round || setterOf(round) !== seat || round.turn?.setBy[0] !== seat) return undefined;
  const reveal = round.race.show?.reveal?.([cutOff(round.blank, false).view]);
  return { round: roundCount(room), reveal };
}

export function typedIn(room: Room, number: number): string | undefined {
  const round = number === roundCount(room) ? room.latest : undefined;
  return round?.turn?.isTyped ? round.race.setting?.asTyped?.(round.deal.setup) : undefined;
}

function reasonFor(round: Round, seat: number): BoardView['reason'] {
  if (round.isRedealt) return 'struck';
  return setterOf(round) === seat && isReplaced(round) ? 'dawdled' : undefined;
}

/** A player's board in the latest round. Its solution is kept back until everyone has finished. */
export function boardView(room: Room, seat: number): BoardView | undefined {
  const round = roundOnShow(room);
  const board = round?.boards.get(seat);
  if (!round || !board) return undefined;
  const { position, view, winners } = board;
  const { rules, state, turn, at } = position;
  const { tally, latest } = scoreOf(room, seat);
  const isEarly = winners !== undefined && !round.isOver;
  return {
    round: roundCount(room),
    game: round.deal.game,
    rules: round.deal.rules,
    options: round.deal.options,
    view: isEarly && round.race.conceal ? round.race.conceal(view) : view,
    events: [...board.events],
    turn,
    at,
    wakeAt: winners ? undefined : rules.wakeAt?.(state),
    winners: winners && [...winners],
    isCutOff: board.beforeCut && true,
    waitsFor: isEarly ? 'round' : isHeld(round, board) ? 'level' : undefined,
    points: pointsOf(latest),
    total: room.plan.mode === 'together' ? 0 : pointsOf(tally.earned),
    lag: board.lag || undefined,
    reason: turn === 0 ? reasonFor(round, seat) : undefined,
    hasClueCost: (turn === 0 && !isUnranked(room) && round.race.clue?.isOffered(view)) || undefined,
  };
}

/**
 * A finished game as one of the player's own. It holds the solution, so it waits for the round's
 * end unless they have found that or are leaving. A game that they missed or left is none of theirs.
 * Only the latest round has records, so an earlier one needs the room as it was then.
 */
export function recordOf(room: Room, seat: number, number: number): GameRecord | undefined {
  const round = number === roundCount(room) ? room.latest : undefined;
  const board = round?.boards.get(seat);
  if (!round || !hasPlayed(board) || !board.winners || board.canResume) return undefined;
  if (round.race.keepsNoRecord) return undefined;
  if (!round.isOver && board.winners.length === 0 && !room.seats[seat]?.gone) return undefined;
  const { setup, moves, hints, movedAt, position } = board;
  return {
    ...round.deal,
    id: digest(`${room.id}/${number}/${seat}`),
    setup,
    moves,
    hints: hints.length,
    list: undefined,
    room: { id: digest(room.id), round: number, isCutOff: board.beforeCut && true },
    played: movedAt,
    ending: endingOf(position),
  };
}

export const removedFrom = ({ seats }: Room): RemovedPlayer[] =>
  seats.flatMap(({ alias, name, gone }, seat) => (gone === 'removed' ? { seat, alias, name } : []));

/** Whether more has changed than boards: who is there, what is played, or how far the round is. */
export function isMilestone(before: Room, after: Room): boolean {
  const partsOf = (room: Room): unknown[] => {
    const { level, isOver, boards, turn, terms } = room.latest ?? {};
    const round = [roundCount(room), level, isOver, boards?.size, turn, terms];
    return [room.seats, room.switches, room.plan, ...round];
  };
  const then = partsOf(before);
  return partsOf(after).some((part, at) => part !== then[at]);
}
