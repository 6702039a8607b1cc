import type { Refusal } from '../../base/refusal.ts';
import type { Address, PageName } from '../../shell/address.ts';
import { closed, type Outcome } from '../../shell/controller.ts';
import { MENU, type Navigation } from '../../shell/navigation.ts';
import type { Session } from '../../shell/session.ts';
import type { InsidePage } from '../addresses.ts';
import { HOST_SEAT } from '../rules/protocol.ts';
import type { RoomState } from './status.ts';
import type { KeptTicket } from './tickets.ts';

export const ROOMS: Address = { page: 'rooms' };

/** Keeps the page in step with the room: it takes a player to each new board or turn to set, and out at the end. */
export interface Follower {
  /** The room's own page, and any pages on top of it. */
  readonly to: (...pages: InsidePage[]) => Navigation;
  /** Where the player should be instead of this page, if anywhere. Asking counts as going. */
  readonly call: (page: PageName) => Outcome;
  /** While this is on, a call is followed as soon as the room has `changed`. */
  readonly follow: (isOn: boolean) => void;
  readonly changed: () => void;
  /** Resolves once the last call has been followed. */
  readonly arrived: () => Promise<void>;
}

export function follower(
  session: Session,
  ticket: KeptTicket,
  getSnapshot: () => RoomState,
  giveName: (name: string) => Promise<Refusal | undefined>,
): Follower {
  let isFollowing = false;
  let moving: Promise<void> = Promise.resolve();
  /** The game that the player was last taken to. */
  let visited: RoomState['playing'];
  let visitedTask: RoomState['task'];
  let wasOnBoard = false;
  let shownPage: PageName = 'room';
  const { unattended, pupil } = session.visit;
  let isNameSettled = unattended === true || !!pupil || ticket.isNameless === true;
  /** Whether First names was turned on only after the player had come. */
  let isNamingLate = false;
  let owedName = pupil;

  const to = (...pages: InsidePage[]): Navigation => ({
    navigate: () => [
      MENU,
      ROOMS,
      ...(['room', ...pages] as const).map((page) => ({ page, room: ticket.code })),
    ],
  });

  function leave({ refused, message }: Refusal): Outcome {
    if (unattended && refused !== 'left') return closed('failed', message);
    if (refused === 'removed') return to();
    session.notify(message);
    return { navigate: () => [MENU, ROOMS] };
  }

  function lacksName(): boolean {
    const { view, seat } = getSnapshot();
    const you = view?.players.find((player) => player.seat === seat);
    return !!view?.switches.names && !!you && !you.name && seat !== HOST_SEAT;
  }

  /** A name is asked for once, and never in the middle of a game. */
  function isToBeNamed(): boolean {
    const { playing, view } = getSnapshot();
    const isInGame =
      view?.stage === 'playing' && (isNamingLate || (!!playing && playing === visited));
    return !isNameSettled && !isInGame && lacksName();
  }

  function isCalled(): boolean {
    const { playing, task, ending } = getSnapshot();
    if (ending) return true;
    // A round that starts does not take the question away from a child who has just come, and is typing.
    if (shownPage === 'room-name' && lacksName() && !isNamingLate) return false;
    return playing !== visited || task !== visitedTask || isToBeNamed();
  }

  function call(page: PageName): Outcome {
    const { playing, task, ending, view } = getSnapshot();
    shownPage = page;
    if (ending) return leave(ending);
    if (page === 'room-name') isNameSettled = true;
    if (!isCalled()) return undefined;
    if (isToBeNamed()) return to('room-name');
    if (page === 'room-name' && lacksName()) isNameSettled = false;
    const hadBoard = wasOnBoard || !!visitedTask;
    // Whoever is out of a tune still adds to it, and then goes back to watching.
    const isOut = !!visitedTask && playing?.match.getSnapshot().status !== 'playing';
    [visited, visitedTask] = [playing, task];
    if (task) return to('room-set');
    // A program sees a finished board too, as it has no other way to it.
    wasOnBoard = !!playing && ((view?.stage === 'playing' && !isOut) || unattended === true);
    if (wasOnBoard) return to('room-play');
    return hadBoard ? to() : undefined;
  }

  return {
    ...{ to, call },
    follow: (isOn) => void (isFollowing = isOn),
    changed() {
      const { view } = getSnapshot();
      isNamingLate ||= !!view && !view.switches.names;
      const name = isFollowing && isNamingLate && lacksName() && owedName;
      if (name) {
        owedName = undefined;
        void session.go(() => giveName(name));
      }
      if (isFollowing && isCalled())
        moving = session.go(() => (isFollowing ? call(shownPage) : undefined));
    },
    arrived: () => moving,
  };
}
