// Live rooms in the flow. An app loads this, with its sockets, only when a room is wanted.
import { isRefusal } from '../base/refusal.ts';
import type { Handler, Outcome } from '../shell/controller.ts';
import { goBack, MENU, open } from '../shell/navigation.ts';
import type { RoomPages, Session } from '../shell/session.ts';
import type { RoomAddress } from './addresses.ts';
import { openJoiner, type KeepAwake } from './client/join.ts';
import type { Transport } from './client/connection.ts';
import type { RoomSession } from './client/session.ts';
import { keptTickets } from './client/tickets.ts';
import { boardPage } from './pages/board-page.ts';
import { roomsPage, hostByRequest, pickGame } from './pages/rooms-page.ts';
import { freshResults } from './pages/fresh-results.ts';
import { planPage } from './pages/plan.ts';
import { removedPage } from './pages/removed.ts';
import { pickToRemove, pickToRestore } from './pages/removing.ts';
import { roomPage } from './pages/room-page.ts';
import { setPage } from './pages/set-page.ts';
import { askName, confirmLeaving, liveGrid, rules, settings } from './pages/side-pages.ts';
import { askWho, isWorthAsking, join, toWho } from './pages/who.ts';
import { staged } from './stage/staged.ts';

export type { LoadRooms } from '../shell/session.ts';
export type { Transport };

/** The pages that need a seat, which the `room` of their address names. */
const INSIDE = new Map<string, Handler<[session: Session, room: RoomSession]>>([
  ['room', async (session, room) => staged(session, room, await roomPage(session, room))],
  ['room-play', boardPage],
  ['room-set', setPage],
  ['room-rules', rules],
  ['room-name', askName],
  ['room-leave', confirmLeaving],
  ['room-settings', settings],
  ['room-remove', pickToRemove],
  ['room-restore', pickToRestore],
]);

export function roomPages(
  session: Session,
  transport: Transport,
  keepAwake?: KeepAwake,
): RoomPages {
  const joiner = openJoiner(session, transport, keepAwake);
  session.need('pages', 'list-pages', 'school', 'room', 'night', 'hosting');

  function pageAt(address: RoomAddress, room?: RoomSession): ReturnType<Handler> {
    const { page } = address;
    if (page === 'rooms') return roomsPage(session, joiner);
    if (page === 'room-who') return askWho(session, joiner, address);
    if (page === 'room-game') return pickGame(session, joiner, address, room);
    if (page === 'room-plan' || page === 'room-words')
      return planPage(session, joiner, address, room);
    if (page === 'room-grid' && room) return liveGrid(session, room, address);
    const inside = INSIDE.get(page);
    return inside && room ? inside(session, room) : goBack;
  }

  async function openPage(address: RoomAddress): Promise<Outcome> {
    const code = 'room' in address ? address.room : undefined;
    // A room's address that is opened in a new window is an invitation like any other.
    const isInvited = session.isUnasked && session.visit.destination.to === 'trail';
    if (code && isInvited && (await isWorthAsking(session))) {
      return toWho(code);
    }
    const room = code === undefined ? undefined : await joiner.join(code);
    if (!isRefusal(room)) return room?.call(address.page) ?? pageAt(address, room);
    const ticket = (await keptTickets(session.player)).find((kept) => kept.code === code);
    if (ticket && room.refused === 'removed') return removedPage(session, transport, ticket);
    session.notify(room.message);
    return { navigate: () => [MENU, { page: 'rooms' }] };
  }

  return {
    open: openPage,
    async enter(destination) {
      if (destination.to === 'new-room') return hostByRequest(session, joiner, destination);
      const { invitation } = destination;
      return invitation === undefined ? open({ page: 'rooms' }) : join(session, joiner, invitation);
    },
    keepFresh: freshResults(session, transport),
    close: joiner.close,
  };
}
