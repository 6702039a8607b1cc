import { isRefusal, refuse, type Refusal } from '../../base/refusal.ts';
import { queue, signal } from '../../base/signal.ts';
import type { LiveRoom } from '../../shell/live-room.ts';
import type { Session } from '../../shell/session.ts';
import type { Player } from '../../storage/player.ts';
import { HOST_SEAT, type BoardView, type RoomView, type TaskView } from '../rules/protocol.ts';
import type { Command } from '../rules/requests.ts';
import { cardShower } from './cards.ts';
import { typedCommand } from './commands.ts';
import { openConnection, type Transport, type Update } from './connection.ts';
import { follower, type Follower } from './follow.ts';
import { openKeeper } from './keeping.ts';
import { openOutbox } from './outbox.ts';
import { openTask, type OwnTask } from './own-task.ts';
import { openRound, type RoundGame } from './round-game.ts';
import { isYourTurn, statusOf, type RoomState } from './status.ts';
import type { KeptTicket } from './tickets.ts';

/** A player's time in one room. It is kept up to date for as long as it is open. */
export interface RoomSession extends Pick<Follower, 'to' | 'call' | 'follow'> {
  readonly player: Player;
  /** As it was when the session was opened. */
  readonly ticket: KeptTicket;
  readonly subscribe: (listener: () => void) => () => void;
  readonly getSnapshot: () => RoomState;
  /** The same in words, for a front end. */
  readonly live: LiveRoom;
  readonly isHost: () => boolean;
  /** Resolves once the answer, and all that came before it, has been taken in. */
  readonly send: (command: Command) => Promise<Refusal | undefined>;
  readonly note: (parts: Partial<KeptTicket>) => Promise<void>;
  /** Resolves once all that has come is on the device. */
  readonly stored: () => Promise<void>;
  readonly close: () => Promise<void>;
}

/** In whole seconds, so that not every move changes the room's state. */
const lagOf = (board?: BoardView): number => 1000 * Math.floor((board?.lag ?? 0) / 1000);

export function openRoomSession(
  session: Session,
  transport: Transport,
  ticket: KeptTicket,
  player = session.player,
): RoomSession {
  const { host, visit } = session;
  const { subscribe, getSnapshot, publish } = signal<RoomState>({ isConnected: false });
  const status = signal(statusOf(session, ticket, getSnapshot()));
  const change = (parts: Partial<RoomState>): void => publish({ ...getSnapshot(), ...parts });
  const [loading, fetching] = [queue(), queue()];
  const keeper = openKeeper(session, player, ticket, change);
  const pages = follower(session, ticket, getSnapshot, (name) =>
    send({ type: 'name', name: name.slice(0, 80) }),
  );
  let heard: Pick<RoomState, 'seat' | 'view' | 'removed' | 'own'> = {};
  let asked: TaskView | undefined;
  let task: OwnTask | undefined;
  let latest: BoardView | undefined;
  let playing: RoundGame | undefined;

  const connection = openConnection(
    ticket,
    { transport, clock: host.clock },
    {
      update: take,
      connected(isConnected) {
        if (isConnected !== getSnapshot().isConnected) change({ isConnected });
      },
      refused: end,
    },
  );
  const outbox = openOutbox(player, ticket.code, connection, visit.unattended === true);
  const showCards = cardShower(player, ticket.code, connection);
  // No board is shown until it has the moves that were made before a reload.
  void loading(outbox.flush);
  const unsubscribe = subscribe(() => {
    status.publish(statusOf(session, ticket, getSnapshot()));
    pages.changed();
  });

  /** Whoever has left or was removed keeps their token, which is the way back to their own seat. */
  function end(ending: Refusal): void {
    connection.close();
    if (ending.refused === 'unknown') keeper.forgetTicket();
    if (ending.refused === 'left') void keeper.note({ used: undefined });
    change({ ending, isConnected: false });
  }

  /** A new round is held back until its game has loaded, so that the two show together. */
  function show(): void {
    if (latest?.round !== playing?.round || asked !== task?.asked) return;
    change({ ...heard, playing, task, lag: lagOf(latest) });
  }

  async function loadTask(): Promise<void> {
    const wanted = asked;
    if (!wanted || wanted === task?.asked) return;
    const opened = await openTask(session, wanted);
    if (isRefusal(opened)) end(opened);
    else if (wanted === asked) {
      task = opened;
      show();
    }
  }

  /** The same task comes with every answer, and is over once the room says so. */
  function takeTask(next: TaskView | undefined, { setter, round }: RoomView, seat?: number): void {
    if (next && (next.round !== asked?.round || next.level !== asked.level)) asked = next;
    if (!setter?.isSetting || setter.seat !== seat || asked?.round !== round)
      asked = task = undefined;
    else void loading(loadTask);
  }

  async function load(): Promise<void> {
    const board = latest;
    if (!board || board.round === playing?.round) return;
    const allowsHints = (): boolean => heard.view?.switches.hints === true;
    const opened = await openRound(session, { connection, outbox }, board, allowsHints);
    if (isRefusal(opened)) end(opened);
    else if (latest?.round === board.round) {
      playing = opened;
      playing.take(latest);
      // Whose turn it is depends on the board too.
      playing.match.subscribe(() => {
        if (isYourTurn(getSnapshot()) !== status.getSnapshot().isYourTurn) change({});
      });
      show();
    }
  }

  function take(update: Update): void {
    const { seat = heard.seat, room, board, removed = heard.removed, own = heard.own } = update;
    keeper.keep(update, seat, heard.view);
    // A game that was over is on again for a player who is let back into it.
    if (board && !board.winners && latest?.winners) playing = undefined;
    latest = board ?? latest;
    if (room) {
      const isCurrent = (round?: number): boolean => room.stage !== 'lobby' && round === room.round;
      if (!isCurrent(latest?.round)) latest = undefined;
      if (!isCurrent(playing?.round)) playing = undefined;
      takeTask(update.task, room, seat);
      heard = { view: room, seat, removed, own };
      show();
      void fetching(() => showCards(room, seat));
      void fetching(() => keeper.fetchRounds(room, connection));
    }
    if ('typed' in update) change({ typed: update.typed });
    if (update.onStage) change({ onStage: update.onStage });
    if (!room && board && lagOf(board) !== getSnapshot().lag) show();
    if (board && board.round === playing?.round) playing.take(board);
    else if (board) void loading(load);
  }

  const settled = (): Promise<void> =>
    Promise.all([loading(() => undefined), fetching(() => undefined)]).then(keeper.stored);

  async function send(command: Command): Promise<Refusal | undefined> {
    // A person's press must not hold up the whole screen until the server is back.
    const { isConnected, ending } = getSnapshot();
    if (!isConnected && !ending && !visit.unattended) return refuse('room', 'unreachable');
    const refusal = await connection.send(command);
    if (refusal?.refused !== 'unreachable') await settled();
    return refusal;
  }

  async function carryOut(command: Command | Refusal): Promise<Refusal | undefined> {
    const refusal = isRefusal(command) ? command : await send(command);
    await pages.arrived();
    await getSnapshot().playing?.match.settled();
    return refusal;
  }

  return {
    ...{ player, ticket, subscribe, getSnapshot, send },
    ...{ to: pages.to, call: pages.call, follow: pages.follow },
    ...{ note: keeper.note, stored: keeper.stored },
    isHost: () => getSnapshot().seat === HOST_SEAT,
    live: {
      subscribe: status.subscribe,
      getSnapshot: status.getSnapshot,
      look: () => carryOut({ type: 'look' }),
      command(name, argument) {
        const { view, ...state } = getSnapshot();
        const command =
          view && typedCommand(name, argument, { ...state, view }, session.translator());
        return command && carryOut(command);
      },
    },
    close() {
      pages.follow(false);
      unsubscribe();
      playing?.match.pause('away', true);
      connection.close();
      return settled();
    },
  };
}
