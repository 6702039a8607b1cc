import { isRefusal, type Refusal } from '../../base/refusal.ts';
import { queue, signal } from '../../base/signal.ts';
import { openLink } from '../../room/link.ts';
import type { Network } from '../../room/network.ts';
import type { BoardView, Command, News, RoomView } from '../../room/protocol.ts';
import { keepTicket, type KeptTicket } from '../../storage/tickets.ts';
import type { Session } from '../session.ts';
import { keepHandIns, keepRound } from './keeping.ts';
import { openRound, type RoundGame } from './round-game.ts';

export interface SeatState {
  /** These two are missing until the server has first answered. */
  readonly number?: number;
  readonly view?: RoomView;
  readonly isConnected: boolean;
  /** Why the seat is lost. */
  readonly ending?: Refusal;
  readonly playing?: RoundGame;
  /** The latest round that is among the player's games. */
  readonly saved?: { readonly round: number; readonly id: string };
  /** For the host of a word list: the class's grid, and a count that grows as it fills. */
  readonly grid?: { readonly id: string; readonly changes: number };
}

/** A player's place in a room, kept up to date for as long as it is open. */
export interface Seat {
  readonly ticket: KeptTicket;
  readonly subscribe: (listener: () => void) => () => void;
  readonly getSnapshot: () => SeatState;
  /** Resolves once the answer, and all that came before it, has been taken in. */
  readonly send: (command: Command) => Promise<Refusal | undefined>;
  readonly close: () => Promise<void>;
}

/** After these, the token is worth nothing. A removed player keeps theirs, and so stays out. */
const SPENT = ['unknown', 'left'];

export function openSeat(session: Session, network: Network, first: KeptTicket): Seat {
  const { player, host } = session;
  const state = signal<SeatState>({ isConnected: false });
  const change = (parts: Partial<SeatState>): void =>
    state.publish({ ...state.getSnapshot(), ...parts });
  const [loading, keeping] = [queue(), queue()];
  let ticket = first;
  let heard: Pick<SeatState, 'number' | 'view'> = {};
  let latest: BoardView | undefined;
  let playing: RoundGame | undefined;

  const link = openLink(
    ticket,
    { network, clock: host.clock },
    {
      news: take,
      connected(isConnected) {
        if (isConnected !== state.getSnapshot().isConnected) change({ isConnected });
      },
      refused: end,
    },
  );

  function end(ending: Refusal): void {
    link.close();
    if (SPENT.includes(ending.refused)) void keeping(() => keepTicket(player, ticket.code));
    change({ ending, isConnected: false });
  }

  function note(parts: Partial<KeptTicket>): Promise<void> {
    ticket = { ...ticket, ...parts, used: host.clock.date().getTime() };
    return keepTicket(player, ticket.code, ticket);
  }

  /** The latest round is asked for on every visit, as its id is what Replay needs. */
  let sought = Math.max(0, ticket.kept - 1);
  async function keepRounds(finished: number): Promise<void> {
    while (sought < finished) {
      const kept = await keepRound(player, link, sought + 1);
      if (!kept) return;
      await note({ kept: ++sought });
      if (kept.id) change({ saved: { round: sought, id: kept.id } });
    }
  }

  /** News of a round is held back until its game has loaded, so that the two show together. */
  function publish(): void {
    if (latest?.round === playing?.round) change({ ...heard, playing });
  }

  async function load(): Promise<void> {
    const board = latest;
    if (!board || board.round === playing?.round) return;
    const allowsHints = (): boolean => heard.view?.switches.hints === true;
    const opened = await openRound(session, link, board, allowsHints);
    if (isRefusal(opened)) end(opened);
    else if (latest?.round === board.round) {
      playing = opened;
      playing.take(latest);
      publish();
    }
  }

  function take({ seat, room, board, handIns }: News): void {
    if (seat !== undefined) void keeping(() => note({}));
    latest = board ?? latest;
    if (room) {
      const isCurrent = (round?: number): boolean => room.stage !== 'lobby' && round === room.round;
      if (!isCurrent(latest?.round)) latest = undefined;
      if (!isCurrent(playing?.round)) playing = undefined;
      heard = { view: room, number: seat ?? heard.number };
      publish();
      void keeping(() => keepRounds(room.round - (room.stage === 'playing' ? 1 : 0)));
    }
    if (board && board.round === playing?.round) playing.take(board);
    else if (board) void loading(load);
    if (handIns) {
      void keeping(async () => {
        const id = await keepHandIns(session, handIns);
        if (id) change({ grid: { id, changes: (state.getSnapshot().grid?.changes ?? 0) + 1 } });
      });
    }
  }

  const settled = (): Promise<unknown> =>
    Promise.all([loading(() => undefined), keeping(() => undefined)]);
  return {
    ticket,
    subscribe: state.subscribe,
    getSnapshot: state.getSnapshot,
    async send(command) {
      const answer = await link.send(command);
      await settled();
      return isRefusal(answer) ? answer : undefined;
    },
    async close() {
      playing?.match.pause('away', true);
      link.close();
      await settled();
    },
  };
}
