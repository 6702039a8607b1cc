// A page of results follows the rooms that are still filling it, wherever the teacher has gone.
import { msg } from '../../base/message.ts';
import { isRefusal } from '../../base/refusal.ts';
import type { Controller, Handler, Outcome } from '../../shell/controller.ts';
import { isNavigation } from '../../shell/navigation.ts';
import type { Block } from '../../shell/blocks.ts';
import type { Session } from '../../shell/session.ts';
import type { Transport } from '../client/connection.ts';
import { openRoomSession, type RoomSession } from '../client/session.ts';
import { codeInText } from '../client/site.ts';
import { hostedLists } from '../client/tickets.ts';
import { answered, reopenOnChange, SEATED_MS } from '../client/watching.ts';

function warningsOf({ ticket, getSnapshot }: RoomSession): Block[] {
  const { isConnected, ending } = getSnapshot();
  const id = ending?.refused === 'unknown' ? 'room.results-closed' : 'room.results-behind';
  const text = msg(id, { code: codeInText(ticket.code) });
  return isConnected ? [] : [{ kind: 'text', text, style: 'warning' }];
}

const isPage = (outcome: Outcome): outcome is Controller =>
  !!outcome && !isNavigation(outcome) && !isRefusal(outcome);

/** A page of results that is opened again as answers come, and says when they cannot. */
export async function following(
  session: Session,
  rooms: readonly RoomSession[],
  open: Handler,
  alsoWatch?: () => () => void,
): Promise<Outcome> {
  const stateNow = (): string =>
    JSON.stringify(rooms.map(({ getSnapshot }) => [getSnapshot().grid, getSnapshot().isConnected]));
  const [state, warnings] = [stateNow(), rooms.flatMap(warningsOf)];
  const found = await open();
  if (!isPage(found)) return found;
  return {
    ...found,
    draw() {
      const screen = found.draw();
      return screen.kind === 'page'
        ? { ...screen, blocks: [...warnings, ...screen.blocks] }
        : screen;
    },
    watch(gameEnded) {
      const stops = [
        reopenOnChange(session, rooms, stateNow, state),
        alsoWatch?.(),
        found.watch?.(gameEnded),
      ];
      return () => stops.forEach((stop) => stop?.());
    },
  };
}

export function freshResults(
  session: Session,
  transport: Transport,
): (open: Handler) => Promise<Outcome> {
  /** By the room's code. They stay open from one page of results to the next. */
  const rooms = new Map<string, RoomSession>();
  let watchers = 0;

  async function connect(): Promise<void> {
    const hosted = await hostedLists(session.player.journal, session.entropy);
    const waits = hosted.map(async ({ player, ticket }) => {
      if (rooms.has(ticket.code)) return;
      const room = openRoomSession(session, transport, ticket, player);
      rooms.set(ticket.code, room);
      await answered(session, room, SEATED_MS);
      await room.stored();
    });
    await Promise.all(waits);
  }

  function release(): void {
    if (watchers > 0) return;
    for (const room of rooms.values()) void room.close();
    rooms.clear();
  }

  function hold(): () => void {
    watchers++;
    return () => {
      watchers--;
      // The next page begins to watch straight after this one has stopped.
      void Promise.resolve().then(release);
    };
  }

  return async (open) => {
    await connect();
    const found = await following(session, [...rooms.values()], open, hold);
    if (!isPage(found)) release();
    return found;
  };
}
