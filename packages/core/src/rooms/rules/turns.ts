// Taking turns to set. A puzzle is set whole, before anybody has a board. A tune is set a step at a time.
import type { Draft } from '../../engine/setting.ts';
import type { Casting } from './log-entry.ts';
import { isSetting, playersOf, type Board, type Room, type Round } from './room.ts';
import { newBoard, nextLevel, opened } from './round.ts';

export function beginTurn(round: Round, casting: Casting, time: number): Round {
  const turn = { ...casting, seat: casting.order[0] ?? 0, setBy: [] };
  return round.race.lockstep
    ? nextLevel({ ...round, turn, level: 0 }, time)
    : { ...round, turn: { ...turn, since: time }, boards: new Map() };
}

export const draftOf = ({ deal, turn }: Round): Draft<unknown> => ({
  setup: deal.setup,
  offers: turn?.offers.map(({ setup }) => setup) ?? [],
  level: (turn?.setBy.length ?? 0) + 1,
  canType: turn?.canType ?? false,
});

/** Whether the dealer has stepped in for the latest setter. */
export const isReplaced = (round: Round): boolean =>
  !isSetting(round) && !!round.turn?.setBy.length && round.turn.setBy.at(-1) === undefined;

/** Whoever is out keeps the tune that they were playing. */
function withStep(round: Round, setup: unknown): Round {
  function redealt(board: Board): Board {
    if (board.winners) return board;
    const state = round.race.setting?.redeal?.(board.position.state, setup);
    return { ...board, setup, position: { ...board.position, state } };
  }
  const boards = new Map(Array.from(round.boards, ([seat, board]) => [seat, redealt(board)]));
  return opened({ ...round, boards, blank: redealt(round.blank) });
}

function withPuzzle(round: Round, room: Room): Round {
  const blank = newBoard(round.blank.position.game, round.deal, room.used);
  const guessers = playersOf(room).filter((seat) => !round.turn?.setBy.includes(seat));
  return { ...round, blank, boards: new Map(guessers.map((seat) => [seat, blank])) };
}

/** Play begins or goes on, with a deal of the setter's own, one of the offers, or else the dealer's. */
export function finishTurn(
  round: Round,
  made: { readonly setup?: unknown; readonly offer?: number },
  room: Room,
): Round {
  const { turn, deal, race } = round;
  if (turn?.since === undefined) return round;
  const own = made.setup ?? turn.offers[made.offer ?? -1]?.setup;
  const next: Round = {
    ...round,
    // The seed would deal something else.
    deal: own === undefined ? deal : { ...deal, setup: own, seed: undefined },
    turn: {
      ...turn,
      since: undefined,
      setBy: [...turn.setBy, own === undefined ? undefined : turn.seat],
      isTyped: turn.canType && made.setup !== undefined,
    },
    clockFrom: round.clockFrom + room.used - turn.since,
  };
  return race.lockstep ? withStep(next, next.deal.setup) : withPuzzle(next, room);
}

/** Nobody waits for a player who has gone, now or when their turn would come again. */
export function withoutSetter(round: Round, seat: number, room: Room): Round {
  const { turn } = round;
  if (!turn) return round;
  const others = turn.order.filter((one) => one !== seat);
  const rest = { ...round, turn: { ...turn, order: others.length > 0 ? others : turn.order } };
  return turn.seat === seat ? finishTurn(rest, {}, room) : rest;
}
