// Only a run that opens a room reads this.
import { randomUUID } from 'node:crypto';
import { roomPages, type LoadRooms, type Transport } from '@parlour/core/rooms';
import { io } from 'socket.io-client';

const PATIENCE_MS = 10_000;

const transport: Transport = {
  io,
  async request(url, body) {
    const post = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body };
    const response = await fetch(url, {
      ...(body && post),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    return response.json();
  },
  token: randomUUID,
};

export const loadRooms: LoadRooms = (session) => Promise.resolve(roomPages(session, transport));
