// What everybody in a room is sent alike. The rest of what leaves the server is in seat-views.ts and hand-ins.ts.
import { awardsOf } from './awards.ts';
import { allowsTyping } from './casting.ts';
import { clockOf, countsSpeed } from './clock.ts';
import { dragonOf } from './dragon.ts';
import { latestAssignment } from './hand-ins.ts';
import { latecomersOf } from './latecomers.ts';
import { roundsFor } from './party.ts';
import { HOST_SEAT } from './protocol.ts';
import type { RoomView } from './protocol.ts';
import { isClass, isLastRound, isSetting, isUnranked, roundCount } from './room.ts';
import { playersOf, roundInPlay, roundOnShow, roundsInSeries, seriesLength } from './room.ts';
import type { Room, Round } from './room.ts';
import { standingsOf } from './standings.ts';
import { isReplaced } from './turns.ts';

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
