// Points over an evening, what a clue and speed do to them, and the clock.
import { expect, test } from 'vitest';
import { listed, listOf, openRoom, withWord } from './players.ts';
import { startServer } from './server.ts';
import { device, reaches, toRoom } from './windows.ts';
import { screenOf } from '../host.ts';

async function playing(guests: number, plan: object, switches = {}) {
  const server = startServer();
  const room = await openRoom(server, guests, { rounds: 1, ...plan }, switches);
  await room.start();
  async function rows(field: string) {
    const view = await room.host.look();
    return room.players.map((player) => listed(view, player)[field]);
  }
  const replan = (next: object) =>
    room.host.send({
      type: 'plan',
      plan: { lang: 'en', game: 'hangman', rounds: 1, hostPlays: false, ...next },
    });
  return { ...room, server, rows, replan };
}
const OWL = { list: listOf('owl') };

test('points add up over games, live, until the host starts a new evening', async () => {
  const { host, players, rows, replan, start, end, server } = await playing(2, withWord('owl'));
  await players[0].guess('owl');
  await end();
  await replan(withWord('fox'));
  expect(await rows('evening')).toEqual([100, 0]);
  await start();
  await players[0].guess('f');
  expect([await rows('total'), await rows('evening')]).toEqual([
    [11, 0],
    [111, 0],
  ]);
  expect(await host.send({ type: 'new-evening', round: 2 })).toMatchObject({ refused: 'in-play' });
  await end();
  await start();
  await end();
  await server.restart();
  await host.hello();
  expect(await rows('evening')).toEqual([111, 0]);
  await players[0].hello();
  const wipe = { type: 'new-evening', round: 3 };
  expect(await players[0].send(wipe)).toMatchObject({ refused: 'host-only' });
  expect((await host.send(wipe)).room.stage).toBe('lobby');
  expect(await rows('evening')).toEqual([0, 0]);
});

test('a room with no ranking tells nobody the evening', async () => {
  const { players, rows } = await playing(1, withWord('owl'), { unranked: true });
  await players[0].guess('owl');
  expect(await rows('evening')).toEqual([undefined]);
});

test('whoever reads the clue is behind one who slips twice without it', async () => {
  const { players, rows } = await playing(2, { options: { word: 'owl', clue: 'It hoots' } });
  expect(players[0].board.hasClueCost).toBe(true);
  await players[0].play({ type: 'clue' });
  await players[0].guess('owl');
  await players[1].guess('xzowl');
  expect([await rows('points'), await rows('place')]).toEqual([
    [70, 86],
    [2, 1],
  ]);
});

test('each hint costs a tenth', async () => {
  const { players, rows } = await playing(1, withWord('owl'), { hints: true });
  await players[0].send({ type: 'hint', round: 1 });
  await players[0].guess('owl');
  expect(await rows('points')).toEqual([90]);
});

test.each([
  ['among friends', withWord('owl'), {}, 90],
  ['not in a class', OWL, {}, 100],
  ['in a class whose host asks', OWL, { speed: true }, 95],
  ['not among friends who say so', withWord('owl'), { speed: false }, 100],
])('speed counts %s', async (_, plan, switches, slower) => {
  const { players, rows, server } = await playing(2, plan, switches);
  await players[0].guess('owl');
  await server.wait(36_000);
  await players[1].guess('owl');
  expect(await rows('points')).toEqual([100, slower]);
});

test.each([
  [withWord('owl'), {}, 90_000],
  [OWL, {}, 180_000],
  [withWord('owl'), { clock: 'long' }, 180_000],
  [withWord('owl'), { clock: 15 }, 15_000],
  [withWord('owl'), { clock: 0 }, undefined],
])('the clock of %j with %j is %s', async (plan, switches, ms) => {
  expect((await playing(1, plan, switches)).host.room.clock?.ms).toBe(ms);
});

test('the clock cuts short whoever is slow, and they keep their points', async () => {
  const { host, players, rows, server } = await playing(2, withWord('owl'), { clock: 5 });
  await players[0].guess('o');
  await server.wait(6000);
  expect(host.room.stage).toBe('playing');
  await server.wait(2000);
  expect(host.room.stage).toBe('results');
  expect([await rows('status'), await rows('points')]).toEqual([
    ['done', 'waiting'],
    [11, undefined],
  ]);
});

test('the host may lengthen a round or stop its clock, but not shorten it', async () => {
  const { host, server } = await playing(1, withWord('owl'), { clock: 5 });
  const lengthen = async (seconds) =>
    (await host.send({ type: 'lengthen', round: 1, seconds })).room;
  expect((await lengthen(1)).clock.ms).toBe(5000);
  expect((await lengthen(20)).clock.ms).toBe(20_000);
  await server.wait(10_000);
  expect((await lengthen(0)).clock).toBeUndefined();
  await server.wait(20_000);
  expect(host.room.stage).toBe('playing');
});

test('the clock stands still while the server is down', async () => {
  const { players, server } = await playing(1, withWord('owl'), { clock: 10 });
  server.stop();
  await server.wait(30_000);
  await server.restart();
  await players[0].hello();
  await server.wait(2000);
  await players[0].guess('owl');
  expect(players[0].board.points).toBe(99);
});

test('a slow network costs a player neither the round nor any points', async () => {
  const server = startServer();
  const { code, host } = await openRoom(server, 0, withWord('badger'), { clock: 5 });
  const flow = await device(server)(toRoom(code), { guest: true });
  await reaches(server, flow, 'room-lobby');
  await host.send({ type: 'start', round: 1 });
  await server.settle();
  server.slowDown(1000);
  for (const letter of 'badger') {
    void screenOf(flow).match.play({ type: 'letter', letter });
    await server.wait(2000);
  }
  await server.wait(2000);
  expect(host.room.players).toMatchObject([{ status: 'won', points: 100 }]);
});

test('a client cannot stall a round for long by claiming lag', async () => {
  const { host, players, server } = await playing(1, withWord('owl'), { clock: 5 });
  const guess = (letter) =>
    players[0].send({ ...players[0].playing({ type: 'letter', letter }), lag: 1e9 });
  for (const letter of 'abcdef') {
    await server.wait(6000);
    await guess(letter);
  }
  await server.wait(2000);
  expect(host.room.stage).toBe('results');
});
