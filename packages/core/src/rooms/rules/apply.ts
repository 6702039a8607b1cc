import { isRefusal, refuse, type Refusal } from '../../base/refusal.ts';
import { loadGame } from '../../engine/catalogue.ts';
import { keepOptions, withDefaults } from '../../engine/options.ts';
import { atVersion } from '../../engine/version.ts';
import { lengthened, resumed, timedOut, timedMove } from './clock.ts';
import { dragonOf } from './dragon.ts';
import { nextSeries } from './evening.ts';
import { shortfallOf } from './list-rounds.ts';
import type { LogEntry } from './log-entry.ts';
import type { Plan } from './protocol.ts';
import { isLastRound, playersOf, roundInPlay, roundOnShow, wasAbsent } from './room.ts';
import type { Board, Occupant, Room, Round } from './room.ts';
import { abandoned, cutOff, dealtIn, ended, newBoard, nextLevel } from './round.ts';
import { play, settle, withBoard } from './round.ts';
import { summarise } from './summary.ts';
import { withRound } from './tally.ts';
import { beginTurn, finishTurn, withoutSetter } from './turns.ts';

/** What a room is before its first entry. */
export const NO_ROOM: Room = {
  id: '',
  used: 0,
  plan: { game: '', options: {}, lang: '', rounds: 1, hostPlays: false },
  options: {},
  usualRounds: 1,
  switches: {},
  seats: [],
  past: [],
  earlier: 0,
  struck: 0,
  tallies: new Map(),
  banked: new Map(),
  par: 0,
  streak: 0,
  seen: {},
};

const withSeat = (room: Room, seat: number, change: Partial<Occupant>): Room => ({
  ...room,
  seats: room.seats.map((one, number) => (number === seat ? { ...one, ...change } : one)),
});

function inRound(
  room: Room,
  change: (round: Round) => Round | Refusal,
  round = roundInPlay(room),
): Room | Refusal {
  const changed = round ? change(round) : refuse('room', 'no-round');
  if (isRefusal(changed)) return changed;
  const settled = settle(changed, room.used);
  const next = { ...room, latest: settled.isOver ? { ...settled, endedAt: room.used } : settled };
  // Once it has fallen, no later slip brings it back.
  return dragonOf(next)?.outcome === 'won' ? { ...next, isDragonSlain: true } : next;
}

function onBoard(
  room: Room,
  seat: number,
  change: (board: Board, round: Round) => Board | Refusal,
): Room | Refusal {
  return inRound(room, (round) => {
    const board = round.boards.get(seat);
    const changed = board ? change(board, round) : refuse('room', 'next-round');
    return isRefusal(changed) ? changed : withBoard(round, seat, changed);
  });
}

function returned(room: Room, seat: number): Room {
  const { latest } = room;
  const board = latest?.boards.get(seat);
  const seated = withSeat(room, seat, { gone: undefined });
  if (!latest || !board || !wasAbsent(board)) return seated;
  return { ...seated, latest: withBoard(latest, seat, { ...board, canResume: true }) };
}

async function planned(room: Room, plan: Plan): Promise<Room> {
  const game = await loadGame(plan.game);
  const race = await game.race?.();
  const options = keepOptions(game.options, plan.options, ({ kind }) => kind !== 'secret');
  const shortfall = race && plan.list && shortfallOf(race, plan.list, plan.rounds);
  const par = race?.par(withDefaults(game.options, plan.options)) ?? 0;
  // Seconds that were chosen for one game would not suit the next.
  const { clock, ...others } = room.switches;
  const isStale = plan.game !== room.plan.game && typeof clock === 'number' && clock > 0;
  const switches = isStale ? others : room.switches;
  const usualRounds = race?.rounds ?? 1;
  return { ...nextSeries(room), plan, options, usualRounds, shortfall, par, switches };
}

async function dealt(
  room: Room,
  entry: Extract<LogEntry, { type: 'dealt' }>,
): Promise<Room | Refusal> {
  const { deal, seen, terms, casting } = entry;
  const { plan, past, latest, used } = room;
  const game = await atVersion(await loadGame(deal.game), deal.rules);
  const race = await game.race?.();
  if (!race) return refuse('room', 'no-race');
  const blank = newBoard(game, deal, used);
  const boards = new Map(playersOf(room).map((seat) => [seat, blank]));
  const start = { level: 1, isOver: false, clockFrom: used, isRedealt: latest?.isStruck };
  const round = { plan, deal, race, blank, boards, terms, ...start };
  // After the podium, the same plan is played again from no points.
  const series = isLastRound(room) ? nextSeries(room) : room;
  const summary = latest && summarise(latest);
  return {
    ...series,
    tallies: summary && roundOnShow(series) ? withRound(series.tallies, summary) : series.tallies,
    latest: casting ? beginTurn(round, casting, used) : round,
    past: summary ? [...past, summary] : past,
    seen: { ...room.seen, ...seen },
  };
}

/** A setter who goes is replaced by the dealer, and a player's game waits for their return. */
function vacated(before: Room, seat: number, gone: 'left' | 'removed'): Room {
  const room = withSeat(before, seat, { gone });
  const changed = inRound(room, (round) => {
    const board = round.boards.get(seat);
    return withoutSetter(board ? withBoard(round, seat, cutOff(board, true)) : round, seat, room);
  });
  return isRefusal(changed) ? room : changed;
}

/** The round is left with no boards, and so with no points, no answer and no records. Its setter has had their turn. */
function struck(room: Room): Room {
  const round = room.latest && ended(room.latest);
  const turn = round?.turn && { ...round.turn, setBy: [], isTyped: false };
  const latest = round && ({ ...round, boards: new Map(), turn, isStruck: true } as const);
  return { ...room, latest, struck: room.struck + 1 };
}

/** The room after one more entry of its log, which was made at `time`. */
export function apply(
  before: Room,
  entry: LogEntry,
  time: number,
): Promise<Room | Refusal> | Room | Refusal {
  const room = { ...before, used: time };
  switch (entry.type) {
    case 'opened':
      return { ...room, id: entry.id };
    case 'planned':
      return planned(room, entry.plan);
    case 'switched':
      return { ...room, switches: { ...room.switches, ...entry.switches } };
    case 'joined':
      return { ...room, seats: [...room.seats, { key: entry.key, alias: entry.alias }] };
    case 'named':
      return withSeat(room, entry.seat, { name: entry.name || undefined });
    case 'proved':
      return withSeat(room, entry.seat, { proofs: entry.proofs });
    case 'left':
    case 'removed':
      return vacated(room, entry.seat, entry.type);
    case 'returned':
      return returned(room, entry.seat);
    case 'dealt-in':
      return inRound(room, (round) => dealtIn(round, entry.seat, time), room.latest);
    case 'dealt':
      return dealt(room, entry);
    case 'moved':
      return onBoard(room, entry.seat, (board, round) => {
        const { id, moves, at, lag } = entry;
        const asked = id !== undefined && {
          ...{ ids: [...board.ids, id], events: [] },
          ...timedMove(round, board, time, lag),
        };
        return play(round, { ...board, ...asked }, moves, at);
      });
    case 'hinted':
      return onBoard(room, entry.seat, (board) => ({
        ...board,
        hints: [...new Set([...board.hints, board.position.turn])],
      }));
    case 'hurried':
      return inRound(room, (round) => nextLevel(round, time));
    case 'set': {
      const { turn } = room.latest ?? {};
      const { seen } = turn?.offers[entry.offer ?? -1] ?? turn ?? {};
      const told = { ...room, seen: { ...room.seen, ...seen } };
      return inRound(told, (round) => finishTurn(round, entry, room));
    }
    case 'timed-out':
      return inRound(room, (round) => timedOut(round, entry.seats));
    case 'lengthened':
      return inRound(room, (round) => lengthened(round, entry.seconds, entry.isForSetter));
    case 'resumed':
      return { ...room, latest: room.latest && resumed(room.latest, time - before.used) };
    case 'struck':
      return struck(room);
    case 'new-evening':
      // The plan is made anew, so that a list's next rounds are a new assignment.
      return { ...nextSeries(room), plan: { ...room.plan }, banked: new Map(), streak: 0 };
    case 'abandoned':
      return inRound(room, abandoned);
    case 'ended':
      return inRound(room, ended);
  }
}
