import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  connect,
  flagsFor,
  flagTiles,
  opening,
  openRoom,
  post,
  SNIFF,
  withWord,
} from './players.ts';
import { databaseOf, startServer } from './server.ts';

const HOUR_MS = 3_600_000;
const health = async ({ url }) => (await fetch(`${url}api/health`)).json();

test.each(['SIGKILL', 'SIGTERM'])(
  '%s in mid-round loses no move and doubles none',
  async (signal) => {
    const server = await startServer();
    const { players, start } = await openRoom(server.url, 10, SNIFF);
    await start();
    await flagTiles(players, async () => {
      expect(await server.stop(signal)).toBe(signal === 'SIGTERM' ? 0 : null);
      await server.start();
    });
  },
);

test('a move whose acknowledgement was lost is made once, even after a restart', async () => {
  const server = await startServer();
  const { players, start } = await openRoom(server.url, 1, SNIFF);
  await start();
  const move = players[0].playing(flagsFor(players[0])[0]);
  const first = await players[0].send(move);
  expect(first.board.view.flags).toHaveLength(1);
  await server.stop();
  await server.start();
  expect(await players[0].insist(move)).toEqual(first);
});

test('while the database is away a move is refused, and it is made once that is back', async () => {
  const server = await startServer();
  const { players, start } = await openRoom(server.url, 1, withWord('owl'));
  const [player] = players;
  await start();
  const database = databaseOf(server);
  database.exec('begin exclusive');
  const move = player.playing({ type: 'letter', letter: 'o' });
  expect(await player.send(move)).toMatchObject({ refused: 'unavailable' });
  expect(await post(server.url, opening())).toMatchObject({ status: 503 });
  expect((await player.send({ type: 'look' })).board.turn).toBe(0);
  database.exec('rollback');
  expect((await player.send(move)).board.turn).toBe(1);
  expect(await health(server)).toMatchObject({ ok: true });
  expect(server.output()).toMatch(/database is away[^]*database is back/);
});

test('a room is deleted, names and all, 24 hours after its last use', async () => {
  const server = await startServer();
  const rooms = [];
  for (const [name, hours] of [
    ['Quentin', 25],
    ['Rosalind', 23],
  ] as const) {
    const { code, players } = await openRoom(server.url, 1, {}, { names: true });
    await players[0].send({ type: 'name', name });
    rooms.push({ code, hours, token: players[0].token });
  }
  await server.stop('SIGTERM');
  const age = databaseOf(server).prepare('update room_log set at = at - ? where code = ?');
  for (const { code, hours } of rooms) age.run(hours * HOUR_MS, code);
  await server.start();

  const answers = await Promise.all(
    rooms.map((room) => connect(server.url, room.code, room).hello()),
  );
  expect(answers).toMatchObject([{ refused: 'unknown' }, { seat: 1 }]);
  const onDisk = readdirSync(server.home)
    .map((file) => readFileSync(join(server.home, file)))
    .join();
  expect(onDisk).toContain('Rosalind');
  expect(onDisk).not.toContain('Quentin');
  expect(onDisk).not.toContain(rooms[1].token);
});

test('a player with no WebSocket plays too', async () => {
  const { url } = await startServer();
  const room = await openRoom(url, 0, withWord('owl'));
  const player = await room.join({ transports: ['polling'] });
  await room.start();
  await expect.poll(() => player.board).toBeDefined();
  await player.guess('owl');
  expect(player.board.winners).toEqual([0]);
});

test('the server says how other devices reach it', async () => {
  const local = await startServer();
  expect(await health(local)).toEqual({ ok: true, protocol: 3 });
  const named = await startServer({ PARLOUR_URL: 'https://games.example/' });
  expect((await health(named)).url).toBe('https://games.example/');
});
