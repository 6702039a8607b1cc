// A room is its log: what is read back from it, and what comes of a row that cannot be.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gameIds } from '../../src/engine/catalogue.ts';
import { connect, listOf, openRoom, withWord } from './players.ts';
import { startServer } from './server.ts';

const DAMAGED = { refused: 'damaged', message: { id: 'room.refused.damaged' } };

test.each(gameIds())('a room of %s is the same when it is read back', async (game) => {
  const server = startServer();
  const { host, players, start, end } = await openRoom(
    server,
    2,
    { game },
    { names: true, hints: true },
  );
  const [ann, ben] = players;
  await ann.send({ type: 'name', name: 'Ann' });
  await start();
  await ann.send({ type: 'hint', round: 1 });
  await ann.play({ type: 'resign' });
  await host.send({ type: 'remove', seat: ben.seat });
  await host.send({ type: 'restore', seat: ben.seat });
  players.pop();
  await end();
  await start();
  const before = await ann.hello();
  await server.restart();
  await host.hello();
  // The clock has stood still for the second that the server was away.
  const { now, clock } = before.room;
  const room = {
    ...before.room,
    now: now + 1000,
    clock: { ...clock, endsAt: clock.endsAt + 1000 },
  };
  expect(await ann.hello()).toEqual({ ...before, room });
});

test('an earlier round’s record and points are as they were when it ended', async () => {
  const server = startServer();
  const plan = { game: 'spell', list: listOf('owl'), rounds: 3 };
  const { host, players, start, end } = await openRoom(server, 1, plan);
  const [player] = players;
  await start();
  const move = player.playing({ type: 'spell', word: 'owl' });
  const { record } = await player.send(move);
  await start();
  await end();
  await start();
  for (const wait of [() => undefined, server.restart]) {
    await wait();
    expect(await player.insist({ type: 'record', round: 1 })).toEqual({ record });
    expect(await player.send(move)).toMatchObject({ board: { round: 3, turn: 0, total: 100 } });
  }
  expect((await host.insist({ type: 'look' })).room.players).toMatchObject([{ wins: 1 }]);
});

test.each([
  ['is cut short', { entries: '[{"type":"named","name":"Quentin' }],
  ['is of no known kind', { entries: '[{"type":"Quentin"}]' }],
  ['has a field of the wrong type', { entries: '[{"type":"named","seat":"Quentin","name":""}]' }],
  ['lacks a field', { entries: '[{"type":"joined","key":"Quentin"}]' }],
  ['has no time', { at: 'Quentin' }],
  ['is missing', { code: 'another' }],
])('a row that %s is named to players and in the log, and stops no other room', async (_, harm) => {
  const server = startServer();
  const { code, players, start } = await openRoom(server, 1, withWord('owl'), { names: true });
  await players[0].send({ type: 'name', name: 'Quentin' });
  await start();
  const sound = await openRoom(server, 1);
  Object.assign(server.rows[2], harm);
  await server.restart();

  for (const player of [players[0], connect(server, code)]) {
    expect(await player.hello()).toMatchObject(DAMAGED);
  }
  expect(server.warnings).toEqual([expect.stringMatching(/damaged.*row 3 /)]);
  expect(server.warnings[0]).not.toMatch(new RegExp(`${code}|Quentin`));
  expect(await sound.players[0].hello()).toHaveProperty('room');
});

test('players who are in the room when a damaged row is found are told', async () => {
  const server = startServer();
  const { players } = await openRoom(server, 1);
  const last = server.rows.at(-1);
  server.rows.push({ ...last, seq: last.seq + 1, entries: '[' });
  await server.wait(4000);
  expect(players[0].heard.at(-1)).toMatchObject(DAMAGED);
});

test('a stored evening has the same points, and its setter the same turn', async () => {
  // It has a struck word, a typed one, a clue, lag, a player out of time, and half a tune.
  const golden = JSON.parse(
    readFileSync(new URL('../golden/room-with-turns.json', import.meta.url), 'utf8'),
  );
  const server = startServer();
  server.rows.push(...golden.rows);
  const { room, task } = await connect(server, golden.code, { token: golden.token }).hello();
  expect({ players: room.players, task }).toMatchObject({
    players: golden.players,
    task: golden.task,
  });
});
