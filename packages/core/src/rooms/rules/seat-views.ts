// What one seat is sent, and no other.
import { digest } from '../../base/hash.ts';
import type { GameRecord } from '../../engine/record.ts';
import { endingOf } from '../../engine/replay.ts';
import type { BoardView, RemovedPlayer } from './protocol.ts';
import type { SeatView, TaskView } from './protocol.ts';
import { hasPlayed, isSetting, isUnranked, roundCount } from './room.ts';
import { roundInPlay, roundOnShow, setterOf } from './room.ts';
import type { Room, Round } from './room.ts';
import { cutOff, isHeld } from './round.ts';
import { scoreOf } from './standings.ts';
import { draftOf, isReplaced } from './turns.ts';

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
    points: latest,
    total: room.plan.mode === 'together' ? 0 : tally.points,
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
