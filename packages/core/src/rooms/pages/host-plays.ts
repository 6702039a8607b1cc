// Whether the host has a board, or only shows the room.
import type { Session } from '../../shell/session.ts';
import type { RoomSession } from '../client/session.ts';
import { HOST_SEAT } from '../rules/protocol.ts';

export const isPlayingHost = (room: RoomSession): boolean =>
  !!room.getSnapshot().view?.players.some(({ seat }) => seat === HOST_SEAT);

/** For the device's next room. */
export const keepHostPlays = (session: Session, hostPlays: boolean): Promise<void> =>
  session.player.change(({ options }) => ({
    options: { ...options, room: { ...options.room, hostPlays } },
  }));
