// What a television, a voice and the next game must not do to an evening.
import { expect, onTestFinished, test } from 'vitest';
import { moreTime } from '../../src/rooms/client/commands.ts';
import { readAloud } from '../../src/shell/sound/reader.ts';
import { choose, frameOf, matchOf, pageOf, screenOf } from '../host.ts';
import { connect, openRoom } from './players.ts';
import { startServer } from './server.ts';
import { show } from './watching.ts';
import { device, meanwhile, reaches, t, textOf, toPage, toRoom } from './windows.ts';

const roomIn = (flow) => screenOf(flow).room;
const roomOf = (flow) => roomIn(flow).getSnapshot();

/** A party with one guest, on a host's device that has been told not to play. */
async function television() {
  const server = startServer();
  const flow = await device(server)(toPage('rooms'), { guest: true });
  await flow.choose('party');
  await reaches(server, flow, 'room-lobby');
  await flow.choose('host-plays');
  await connect(server, roomOf(flow).code).hello();
  await server.settle();
  return { server, flow };
}

test('a television does not become a player with the next game, or in its next room', async () => {
  const { server, flow } = await television();
  await choose(flow, 'room-game', 'hangman', 'use-plan');
  expect(roomOf(flow).players).toHaveLength(1);
  await flow.go(toPage('rooms'));
  await flow.choose('party');
  await reaches(server, flow, 'room-lobby');
  expect(roomOf(flow).players).toEqual([]);
});

test('a host who only watches stays so in another game, until they say that they play', async () => {
  const { flow } = await show(1);
  await choose(flow, 'room-game', 'garden', 'use-plan');
  expect(roomOf(flow).players).toHaveLength(1);
  await choose(flow, 'room-game', 'garden', 'host-plays', 'use-plan');
  expect(roomOf(flow).players).toHaveLength(2);
});

test('a party waits while its host picks another game', async () => {
  const { server, flow } = await television();
  await choose(flow, 'start', 'end', 'end', 'room-game');
  await server.wait(15_000);
  await choose(flow, 'garden', 'use-plan');
  expect(pageOf(flow)).toBe('room-lobby');
});

test('a list that is added by way of Another game is played in the same room', async () => {
  const { server, flow } = await television();
  const { code } = roomOf(flow);
  await choose(flow, 'room-game', 'lists');
  await flow.give({ name: 'Pets.txt', data: 'cat\ndog' });
  await choose(flow, 'list-room', 'use-plan');
  await reaches(server, flow, 'room-lobby');
  expect(roomOf(flow)).toMatchObject({ code, players: [{ seat: 1 }] });
});

/** Two windows in a round, the setter's first if there is one. */
async function twoWindows(plan: object, switches = {}) {
  const server = startServer();
  const { code, host } = await openRoom(server, 0, plan, switches);
  const windows = [];
  for (const open of [device(server), device(server)]) {
    const reload = () => open(toRoom(code), { pupil: 'Ana' });
    windows.push({ flow: await reload(), reload });
  }
  await host.send({ type: 'start', round: 1 });
  await server.settle();
  return { server, host, windows: host.room.setter?.seat === 2 ? windows.reverse() : windows };
}

/** Gives all that has been said aloud so far. */
function listenTo(flow, server) {
  const heard = [];
  async function say({ parts }) {
    heard.push(...parts);
    return 'said';
  }
  onTestFinished(readAloud(flow, { voice: { say, stop() {} }, clock: server.clock }).stop);
  return () => server.wait(3000).then(() => heard.join(' '));
}

test('read-aloud tells a setter what to do, and not the words on offer', async () => {
  const { server, windows } = await twoWindows({ mode: 'turns' });
  const [{ flow }] = windows;
  const said = await listenTo(flow, server)();
  expect(said).toContain('night.set.advice');
  expect(roomOf(flow).offers.filter((word) => said.split(' ').includes(word))).toEqual([]);
});

async function hide(flow, rows: number[]) {
  for (const row of rows) await matchOf(flow).play({ type: 'step', row, column: 1 });
}
const GARDEN = { mode: 'turns', game: 'garden' };

test('a setter’s answer leads straight on, so that line mode does not print the question again', async () => {
  const { windows } = await twoWindows({ mode: 'turns' });
  const [{ flow }] = windows;
  await flow.choose('offer-1');
  expect(pageOf(flow)).toBe('room-standings');
});

test('read-aloud does not say which row a setter has left clean', async () => {
  const { server, windows } = await twoWindows(GARDEN);
  const heard = listenTo(windows[0].flow, server);
  expect(await heard()).toContain('night.garden.advice');
  await hide(windows[0].flow, [1, 2, 3, 4, 5, 6, 7]);
  expect(await heard()).not.toContain('night.garden.ready');
});

test('a setter who runs out of time is told that they play for half, and nobody else is', async () => {
  const { server, windows } = await twoWindows({ mode: 'turns' });
  await server.wait(24_000);
  const isTold = windows.map(({ flow }) => t(frameOf(flow).said).includes('night.dawdled'));
  expect(isTold).toEqual([true, false]);
});

test('a half-made lawn is there after a reload, with its way onward in sight', async () => {
  const { server, windows } = await twoWindows(GARDEN);
  const [{ flow, reload }] = windows;
  const onward = (shown) => screenOf(shown).choices.flatMap((one) => (one.isOnward ? one.id : []));
  expect(onward(flow)).toEqual(['offer-1']);
  await hide(flow, [1, 2, 3, 4, 5, 6, 7, 7, 8]);
  const { view } = frameOf(flow);
  await meanwhile(server, flow.close());
  const again = await reload();
  await server.settle();
  expect(frameOf(again).view).toEqual(view);
  expect(onward(again)).toEqual(['set-done']);
});

test('players are told why their board has changed when a word is struck out', async () => {
  const { server, host, windows } = await twoWindows({ mode: 'turns' }, { typing: true });
  await windows[0].flow.answer('bottom');
  await host.send({ type: 'strike', round: 1 });
  await server.wait(1000);
  expect(t(frameOf(windows[1].flow).said)).toContain('night.struck');
  await host.send({ type: 'end', round: 2 });
  expect((await host.send({ type: 'start', round: 3 })).room.isRedealt).toBeUndefined();
});

test.each([false, true])(
  'the rules name the clue’s cost, unless unranked: %s',
  async (unranked) => {
    const { windows } = await twoWindows({}, { unranked });
    await windows[0].flow.choose('rules');
    expect(textOf(windows[0].flow).includes('night.clue-cost 30')).toBe(!unranked);
  },
);

test('the stage says that a word was struck out', async () => {
  const plan = { mode: 'turns', options: {}, switches: { typing: true } };
  const { server, flow, players, start, call } = await show(2, plan);
  await start();
  await players.find(({ task }) => task).send({ type: 'set', round: 1, level: 1, text: 'bottom' });
  await server.wait(1000);
  await choose(flow, 'strike', 'strike');
  await server.wait(1000);
  expect(call()).toBe('night.struck');
});

test('whoever is away is counted among those awaited, and is not greeted', async () => {
  const { server, flow, start, call } = await show(1);
  const away = await device(server)(toRoom(roomOf(flow).code), { guest: true });
  await meanwhile(server, away.close());
  await start();
  expect(call()).not.toContain('joined');
  expect(t(roomOf(flow).summary)).toBe('room.finished 0 2');
});

test('a tune starts at level 1, even before its first step is set', async () => {
  const { start, now } = await show(2, { game: 'simon', mode: 'turns', options: {} });
  await start();
  expect(now().scene).toEqual({ level: 1 });
});

test('the lobby gives the number of rounds that will be played', async () => {
  const { host, start } = await openRoom(startServer(), 3, { mode: 'turns', hasEqualTurns: true });
  expect((await host.look()).rounds).toBe(6);
  await start();
  expect(host.room.rounds).toBe(6);
});

test('the host can give a setter more time, and a half-made lawn is not handed in before it', async () => {
  const { server, host, windows } = await twoWindows(GARDEN);
  await hide(windows[0].flow, [1, 2, 3, 4, 5, 6, 7]);
  await host.send(moreTime(host.room));
  await server.wait(65_000);
  expect(host.room.clock).toMatchObject({ for: 'setting', ms: 70_000 });
  await server.wait(6000);
  expect([host.room.clock.ms, host.room.setter]).toEqual([90_000, { seat: host.room.setter.seat }]);
});

const stageOf = (flow) => {
  const { stage } = screenOf(flow).blocks.find(({ kind }) => kind === 'stage');
  onTestFinished(stage.subscribe(() => undefined));
  return stage.getSnapshot();
};

test('a setter sees their own lawn on their stage, after a reload too, and nobody else is sent it', async () => {
  const { server, host, windows } = await twoWindows(GARDEN);
  const [{ flow, reload }, other] = windows;
  await hide(flow, [1, 2, 3, 4, 5, 6, 8]);
  await flow.choose('set-done');
  await meanwhile(server, flow.close());
  const again = await reload();
  await other.flow.back();
  await server.settle();
  expect(stageOf(again).own).toMatchObject({ clearRow: 7 });
  expect(stageOf(other.flow).own).toBeUndefined();
  expect(JSON.stringify(host.heard)).not.toContain('clearRow');
});

/** What line mode prints and a screen reader reads, as both pass over the stage. */
const proseOf = (flow) => t(screenOf(flow).blocks.flatMap(({ text }) => text ?? []));

test('a setter has their own lawn in words too, which are never read aloud', async () => {
  const { server, windows } = await twoWindows(GARDEN);
  const [{ flow }, other] = windows;
  const heard = listenTo(flow, server);
  await hide(flow, [1, 2, 3, 4, 5, 6, 8]);
  await flow.choose('set-done');
  await other.flow.back();
  await server.settle();
  expect(proseOf(flow)).toContain('night.garden.own 7 1,1 2,1 3,1 4,1 5,1 6,1 8,1');
  expect(proseOf(other.flow)).not.toContain('night.garden.own');
  expect(await heard()).toContain('night.watch-them');
  expect(await heard()).not.toContain('night.garden.own');
});

/** A round on a typed word, which the host or else the first guest has set. */
async function typed(hostPlays: boolean, isSetter = false) {
  const plan = { mode: 'turns', options: {}, rounds: 6, hostPlays, switches: { typing: true } };
  const room = await show(2, plan);
  const { server, flow, players } = room;
  await room.start();
  while ((pageOf(flow) === 'room-set') !== isSetter) {
    for (const command of ['end', 'start']) await roomIn(flow).command(command, '');
    await server.settle();
  }
  const { round } = roomOf(flow);
  const [text, setter] = ['bottom: Sit', players.find(({ task }) => task?.round === round)];
  await (setter ? setter.send({ type: 'set', round, level: 1, text }) : flow.answer(text));
  await server.wait(1000);
  return room;
}

test('a host’s screen may be the television, so it shows their own word only when asked', async () => {
  const { flow, now } = await typed(true, true);
  expect(now().own).toBeUndefined();
  expect(proseOf(flow)).not.toMatch(/bottom|Sit/i);
  await flow.choose('show-own');
  expect(proseOf(flow)).toMatch(/night.hangman.own BOTTOM \S+ Sit/);
  expect(now().own.words.flat()).toHaveLength(6);
});

test.each([false, true])('a host (playing: %s) can look before striking', async (hostPlays) => {
  const { flow, players } = await typed(hostPlays);
  const { round } = roomOf(flow);
  expect(await players[0].send({ type: 'peek', round })).toMatchObject({ refused: 'host-only' });
  await flow.choose('strike');
  expect(textOf(flow)).not.toContain('bottom');
  await flow.choose('peek');
  expect(textOf(flow)).toContain('bottom: Sit');
  await flow.back();
  expect(JSON.stringify(screenOf(flow))).not.toContain('bottom');
  // Whoever has seen the word cannot go on guessing it.
  await roomIn(flow).look();
  const you = roomOf(flow).players.find(({ isYou }) => isYou);
  expect([roomOf(flow).stage, you?.status]).toEqual(['playing', hostPlays ? 'waiting' : undefined]);
});
