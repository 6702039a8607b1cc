// A party, and the pages of a games night.
import { expect, test } from 'vitest';
import { gameIds } from '../../src/engine/catalogue.ts';
import { screenOf } from '../host.ts';
import { openRoom } from './players.ts';
import { startServer } from './server.ts';
import { device, meanwhile, reaches, textOf, toPage, toRoom } from './windows.ts';

const PARTY = { mode: 'party', game: '' };

test('a party runs to its end by itself, through every game, even if nobody moves', async () => {
  const server = startServer();
  const { host, start } = await openRoom(server, 2, PARTY, { clock: 1 });
  await start();
  const { party } = host.room;
  expect([new Set(party), party.at(-1)]).toEqual([new Set(gameIds()), 'legend']);
  expect(party.filter((game, at) => game === party[at - 1])).toEqual([]);
  await server.wait(330_000);
  expect(host.room).toMatchObject({ stage: 'results', round: party.length, awards: [] });
  expect(host.room.clock).toBeUndefined();
  const played = new Map(
    host.heard.flatMap(({ room }) => (room?.round ? [[room.round, room.game]] : [])),
  );
  expect([...played.values()]).toEqual(party);
});

test('a party waits while the host has paused it, and runs on from their Start', async () => {
  const server = startServer();
  const { host, start, end } = await openRoom(server, 1, PARTY);
  await start();
  await end();
  await host.send({ type: 'switch', switches: { paused: true } });
  await server.wait(15_000);
  expect(host.room.round).toBe(1);
  await start();
  await end();
  await server.wait(11_000);
  expect(host.room.round).toBe(3);
});

test('one press opens a room for a party', async () => {
  const server = startServer();
  const flow = await device(server)(toPage('rooms'), { guest: true });
  await flow.choose('party');
  await reaches(server, flow, 'room-lobby');
  expect(textOf(flow)).toContain('choice.party');
  await flow.choose('host-plays');
  expect(screenOf(flow).room.getSnapshot().players).toEqual([]);
});

/** Two windows in a room that takes turns, the setter's first. */
async function twoWindows(game: string) {
  const server = startServer();
  const { code, host } = await openRoom(server, 0, { mode: 'turns', game });
  const devices = [device(server), device(server)];
  const windows = [];
  for (const open of devices) {
    const flow = await open(toRoom(code), { pupil: 'Ana' });
    windows.push({ flow, reload: () => open(toRoom(code), { pupil: 'Ana' }) });
  }
  await host.send({ type: 'start', round: 1 });
  await server.settle();
  return { server, windows: host.room.setter.seat === 1 ? windows : windows.reverse() };
}

test('a setter is taken to their words, finds them again after a reload, and then watches', async () => {
  const { server, windows } = await twoWindows('hangman');
  const [setter, guesser] = windows;
  await reaches(server, setter.flow, 'room-set');
  expect(textOf(guesser.flow)).toContain('night.is-setting');
  const offers = (flow) => screenOf(flow).choices.map(({ label }) => label);
  const before = offers(setter.flow);
  await meanwhile(server, setter.flow.close());
  const again = await setter.reload();
  await reaches(server, again, 'room-set');
  expect(offers(again)).toEqual(before);
  await again.choose('offer-2');
  await reaches(server, again, 'room-standings');
  expect(screenOf(guesser.flow).kind).toBe('play');
});

test('a lawn is sent with its last poo, or as it is when the time runs out', async () => {
  for (const columns of [[1, 2], [1]]) {
    const { server, windows } = await twoWindows('garden');
    const [setter, guesser] = windows.map(({ flow }) => flow);
    const { match } = screenOf(setter);
    for (const column of columns) {
      for (const row of [1, 2, 3, 4, 5, 6, 7]) await match.play({ type: 'step', row, column });
    }
    await server.wait(columns.length === 1 ? 41_000 : 0);
    expect(screenOf(guesser).match.getSnapshot().view.poos).toBe(columns.length === 1 ? 7 : 13);
    await reaches(server, setter, 'room-standings');
  }
});

test('the setter of a tune presses a pad, and is then on their own toy', async () => {
  const { server, windows } = await twoWindows('simon');
  const [setter, other] = windows.map(({ flow }) => flow);
  await screenOf(setter).match.play({ type: 'press', seat: 0, pad: 'yellow' });
  await server.wait(2000);
  for (const flow of [setter, other]) {
    expect(screenOf(flow).match.getSnapshot().view).toMatchObject({
      sequence: ['yellow'],
      limit: 5000,
    });
  }
});

test.each([
  [3, 2],
  [8, 1],
  [9, 1],
  [12, 0],
])('in a party of %i, everybody sets %i of the words and lawns', async (guests, turns) => {
  const { host, players, start, end } = await openRoom(startServer(), guests, PARTY);
  const setters = [];
  do {
    await start();
    if (host.room.game !== 'simon') setters.push(host.room.setter?.seat);
    await end();
  } while (host.room.number < host.room.rounds);
  const counts = players.map(({ seat }) => setters.filter((one) => one === seat).length);
  expect(new Set(counts)).toEqual(new Set([turns]));
  expect([host.room.rounds, new Set(host.room.party)]).toEqual([12, new Set(gameIds())]);
});
