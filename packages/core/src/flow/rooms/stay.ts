import { msg } from '../../base/message.ts';
import { isRefusal, type Refusal } from '../../base/refusal.ts';
import { signal } from '../../base/signal.ts';
import type { Network } from '../../room/network.ts';
import { HOST_SEAT, type Command } from '../../room/protocol.ts';
import { linkTo } from '../../room/site.ts';
import type { KeptTicket } from '../../storage/tickets.ts';
import { closed, type Outcome } from '../controller.ts';
import type { LiveRoom, RoomStatus } from '../live-room.ts';
import { MENU, type Navigation } from '../navigation.ts';
import type { Session } from '../session.ts';
import { readCommand } from './commands.ts';
import { openSeat, type Seat, type SeatState } from './seat.ts';
import { playersOf, summaryOf } from './status.ts';

/** The time that a player spends in one room: it takes them to each new board, and out at the end. */
export interface Stay extends Seat {
  readonly live: LiveRoom;
  readonly isHost: () => boolean;
  /** The room's own page, and any pages on top of it. */
  readonly to: (...pages: string[]) => Navigation;
  /** Where the player should be instead of where they are, if anywhere. Asking counts as going. */
  readonly call: () => Outcome;
  /** From now on, a call is followed as soon as it comes. */
  readonly follow: () => void;
}

const ROOMS = { page: 'rooms' };

function statusOf({ code, publicSite }: KeptTicket, state: SeatState): RoomStatus {
  const { view, number, isConnected, ending } = state;
  return {
    code,
    link: linkTo(publicSite, code),
    game: view?.game ?? '',
    stage: view?.stage ?? 'lobby',
    round: view?.round ?? 0,
    players: view ? playersOf(view, number) : [],
    summary: view ? summaryOf(view, number) : [],
    trouble: ending?.message ?? (isConnected ? undefined : msg('room.reconnecting')),
    hasEnded: ending !== undefined,
  };
}

export function openStay(session: Session, network: Network, ticket: KeptTicket): Stay {
  const seat = openSeat(session, network, ticket);
  const status = signal(statusOf(ticket, seat.getSnapshot()));
  let isFollowing = false;
  let moving: Promise<void> = Promise.resolve();
  /** The game that the player was last taken to. */
  let visited: SeatState['playing'];
  let wasOnBoard = false;

  const to = (...pages: string[]): Navigation => ({
    navigate: () => [
      MENU,
      ROOMS,
      ...['room', ...pages].map((page) => ({ page, room: ticket.code })),
    ],
  });

  function leave({ refused, message }: Refusal): Outcome {
    if (session.visit.unattended && refused !== 'left') return closed('failed', message);
    session.notify(message);
    return { navigate: () => [MENU, ROOMS] };
  }

  function isCalled(): boolean {
    const { playing, ending } = seat.getSnapshot();
    return ending !== undefined || playing !== visited;
  }

  function call(): Outcome {
    const { playing, ending, view } = seat.getSnapshot();
    if (ending) return leave(ending);
    if (!isCalled()) return undefined;
    const hadBoard = wasOnBoard;
    visited = playing;
    // A program sees a finished board too, as it has no other way to it.
    wasOnBoard = !!playing && (view?.stage === 'playing' || session.visit.unattended === true);
    if (wasOnBoard) return to('room-play');
    return hadBoard ? to() : undefined;
  }

  const unsubscribe = seat.subscribe(() => {
    status.publish(statusOf(ticket, seat.getSnapshot()));
    if (isFollowing && isCalled()) moving = session.go(() => (isFollowing ? call() : undefined));
  });

  async function carryOut(command: Command | Refusal): Promise<Refusal | undefined> {
    const refusal = isRefusal(command) ? command : await seat.send(command);
    await moving;
    await seat.getSnapshot().playing?.match.settled();
    return refusal;
  }

  return {
    ...seat,
    ...{ to, call },
    isHost: () => seat.getSnapshot().number === HOST_SEAT,
    follow: () => void (isFollowing = true),
    close() {
      isFollowing = false;
      unsubscribe();
      return seat.close();
    },
    live: {
      subscribe: status.subscribe,
      getSnapshot: status.getSnapshot,
      look: () => carryOut({ type: 'look' }),
      command(name, argument) {
        const { view } = seat.getSnapshot();
        const command = view && readCommand(session, view, name, argument);
        return command && carryOut(command);
      },
    },
  };
}
