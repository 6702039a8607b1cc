// What a room says of pupils who are late, away, removed or cut short.
import { expect, test } from 'vitest';
import { tallyOf } from '../../src/games/spell/index.ts';
import { allHandIns } from '../../src/storage/hand-ins.ts';
import { openJournal } from '../../src/storage/journal.ts';
import { arrive, choicesOf, choose, frameOf } from '../host.ts';
import { pageOf, screenOf, type } from '../host.ts';
import { connect, listed, listOf, openRoom, withWord } from './players.ts';
import { startServer } from './server.ts';
import { device, meanwhile, reaches, rowsOf, t, textOf, toRoom } from './windows.ts';

const TEST = { game: 'spell', list: listOf('friend', 'island', 'grey'), rounds: 1 };

async function roomOf(guests: number, plan: object, switches = {}) {
  const server = startServer();
  const room = await openRoom(server, guests, plan, switches);
  return { ...room, server, open: device(server) };
}

/** A teacher's window on a test of two words, and pupils with these names. */
async function classOf(...names: string[]) {
  const server = startServer();
  const open = device(server);
  const words = { name: 'Week 12.txt', data: 'friend\nisland' };
  const plan = { game: 'spell', words, options: {}, hostPlays: false };
  const flow = await open({ to: 'new-room', ...plan, switches: { names: true } });
  const { room } = screenOf(flow);
  const { code } = room.getSnapshot();
  async function seat(name: string, options = {}) {
    const pupil = connect(server, code, options);
    await pupil.hello();
    await pupil.send({ type: 'name', name });
    return pupil;
  }
  const pupils = [];
  for (const name of names) pupils.push(await seat(name));
  async function tell(command: string) {
    expect(await room.command(command, '')).toBeUndefined();
    for (const pupil of pupils) if (pupil.socket.connected) await pupil.look();
  }
  return { server, open, flow, room, pupils, seat, tell };
}

test.each(['stays', 'has left'])(
  'a pupil keeps her made-up name in the grid when her namesake, who %s, has no row',
  async (what) => {
    const { open, room, pupils, tell } = await classOf('Ana', 'ana');
    if (what === 'has left') await pupils.pop().send({ type: 'leave' });
    await tell('start');
    await pupils[0].play({ type: 'pass' });
    await room.look();
    const [[row]] = await allHandIns(openJournal(open.host.store, () => undefined));
    expect(row.handIn.pupil).toMatch(/^Ana \(.+\)$/);
  },
);

test('a pupil who joins after the only round has no place, and has missed it', async () => {
  const { flow, room, pupils, seat, tell } = await classOf('Mia');
  await tell('start');
  await pupils[0].play({ type: 'pass' });
  await tell('end');
  await seat('Lee');
  await room.look();
  expect(rowsOf(flow)).toEqual(['Mia: cut-off', 'Lee: missed']);
  const { place, total } = room.getSnapshot().players[1];
  expect([place, total]).toEqual([undefined, undefined]);
});

test('a pupil who is away for a whole round did not play it, and may take it on her return', async () => {
  const { server, flow, room, pupils, seat, tell } = await classOf('Zoe', 'Mia');
  const [zoe, mia] = pupils;
  zoe.socket.disconnect();
  await tell('start');
  await mia.play({ type: 'pass' });
  await server.wait(1000);
  expect(rowsOf(flow)).toEqual(['Mia: playing', 'Zoe: away']);
  expect(t(room.getSnapshot().summary)).toBe('room.finished 0 2');
  await tell('end');
  expect(rowsOf(flow)).toEqual(['Mia: cut-off', 'Zoe: missed']);
  expect(room.getSnapshot().players[1].isCutOff).toBeUndefined();
  expect(choicesOf(flow)).not.toContain('late');

  const back = await seat('Zoe', { token: zoe.token });
  await tell('late');
  expect(listed(await back.look(), back)).toMatchObject({ status: 'playing' });
});

test('whoever misses a later round keeps the place that they have earned', async () => {
  const { host, players, start, end } = await roomOf(2, { list: listOf('owl', 'low'), rounds: 2 });
  await start();
  await players[0].guess('owl');
  await end();
  await start();
  await end();
  const view = await host.look();
  expect(listed(view, players[0])).toMatchObject({ status: 'waiting', place: 1, total: 100 });
  expect(listed(view, players[1])).not.toHaveProperty('place');
});

test('the grid is not offered once the room has gone on to built-in words', async () => {
  const { flow, pupils, tell } = await classOf('Mia');
  await tell('start');
  await pupils[0].play({ type: 'pass' });
  await tell('end');
  expect(choicesOf(flow)).toContain('room-grid');
  await choose(flow, 'room-game', 'hangman', 'use-plan');
  expect(choicesOf(flow)).not.toContain('room-grid');
  await tell('start');
  expect(choicesOf(flow)).not.toContain('room-grid');
});

test('one step of the host’s takes the last pupil playing back to his test', async () => {
  const { server, code, host, open, start } = await roomOf(0, TEST);
  const flow = await open(toRoom(code));
  await start();
  await reaches(server, flow, 'play');
  await type(flow, frameOf(flow).view.cue.word);
  await host.send({ type: 'remove', seat: 1 });
  await reaches(server, flow, 'room-removed');
  expect(textOf(flow)).toContain('room.await-return');

  const { room } = await host.send({ type: 'restore', seat: 1 });
  expect(room).toMatchObject({ stage: 'playing', players: [{ status: 'playing' }] });
  expect(room.players[0].hasLeft).toBeUndefined();
  await server.wait(3000);
  expect(pageOf(flow)).toBe('play');
  expect(frameOf(flow)).toMatchObject({ status: 'playing', view: { done: 1 } });
});

test.each([
  [true, 'Mia'],
  [false, undefined],
])('a name typed on the way in is not asked for again (First names: %s)', async (names, sent) => {
  const { code, host, open } = await roomOf(0, withWord('owl'), { names });
  await (await arrive(open.host, { to: 'menu' }, 'Ben')).close();
  const flow = await open(toRoom(code));
  expect(textOf(flow)).toContain('room.name-is-shown');
  await flow.answer('Mia Lopez');
  expect(pageOf(flow)).toBe('room-lobby');
  await host.send({ type: 'switch', switches: { names: true } });
  expect(host.room.players[0].name).toBe(sent);
});

test('with no server, a reloaded page names the room and the player', async () => {
  const { server, code, open } = await roomOf(0, withWord('owl'), { names: true });
  const flow = await open(toRoom(code));
  await flow.answer('Mia');
  const { trail, player } = flow.getSnapshot();
  await flow.close();
  server.stop();
  const text = textOf(await meanwhile(server, open({ to: 'trail', trail }, { player })));
  expect(text).toContain(code.slice(4));
  expect(text).toContain('room.seat Mia (');
});

test.each([
  ['o', true],
  ['z', false],
])('only a player with points is told that they keep them (%s)', async (letter, isTold) => {
  const { code, open, start, end } = await roomOf(1, withWord('owl'));
  await start();
  const flow = await open(toRoom(code));
  await type(flow, letter);
  await end();
  await screenOf(flow).room.look();
  expect(t(frameOf(flow).said).includes('room.points-kept')).toBe(isTold);
});

test('a pupil who is cut short before any star is not headlined with none', async () => {
  const { code, open, start, end } = await roomOf(1, TEST);
  await start();
  const flow = await open(toRoom(code));
  await type(flow, '/pass');
  await end();
  await screenOf(flow).room.look();
  expect(tallyOf(frameOf(flow).view)).toEqual([]);
});
