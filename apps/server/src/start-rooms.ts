import type { Server } from 'node:http';
import { serveRooms, type Rooms } from '@parlour/core/room-server';
import type { Connection } from './db/connection.ts';
import type { Place } from './db/database.ts';
import { openLog, type Log } from './db/log.ts';
import type { Limits } from './http/limits.ts';
import { serveSocket } from './rooms/peer.ts';
import { nodePlatform } from './rooms/platform.ts';
import { openSockets } from './rooms/sockets.ts';
import { keepSweeping } from './rooms/sweeping.ts';

export interface RunningRooms extends Pick<Rooms, 'open'>, Pick<Log, 'canSave'> {
  /** Resolves when the rooms that expired while no server ran have been deleted. */
  readonly ready: Promise<void>;
  /** Players keep their seats, and send again whatever had not been acknowledged. */
  close(): void;
}

/** Puts the rooms' socket on a server. */
export function startRooms(
  server: Server,
  connection: Connection,
  place: Place,
  limits: Limits,
): RunningRooms {
  const log = openLog(connection, place);
  const io = openSockets(server, limits);
  const rooms = serveRooms(nodePlatform(log, io));
  const closing = new AbortController();
  io.on('connection', (socket) => serveSocket(socket, rooms, limits));
  return {
    ready: keepSweeping(log, closing.signal),
    open: rooms.open,
    canSave: () => log.canSave(),
    close() {
      closing.abort();
      rooms.close();
      io.engine.close();
    },
  };
}
