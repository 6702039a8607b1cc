// A closed phone holds nobody up, and one that only sleeps or reloads loses nothing.
import { expect, test } from 'vitest';
import { listed, listOf, openRoom, withWord } from './players.ts';
import { startServer } from './server.ts';

async function playing(plan: object = withWord('owl'), switches = {}) {
  const server = startServer();
  const room = await openRoom(server, 2, plan, switches);
  await room.start();
  const stageAfter = (ms: number) => server.wait(ms).then(() => room.host.room.stage);
  return { ...room, server, stageAfter };
}

test('a round waits 15 seconds for a closed phone, and the next does not wait again', async () => {
  const { host, players, start, stageAfter } = await playing();
  const [quick, gone] = players;
  await gone.guess('o');
  await quick.guess('owl');
  gone.socket.disconnect();
  expect(await stageAfter(14_000)).toBe('playing');
  expect(await stageAfter(5000)).toBe('results');
  expect(listed(host.room, gone)).toMatchObject({ isCutOff: true, points: 11 });
  players.pop();
  await host.send({ type: 'start', round: 2 });
  await quick.look();
  await quick.guess('owl');
  expect(await stageAfter(4000)).toBe('results');
  await start();
});

test('a phone that sleeps while others play wakes to its board', async () => {
  const { players, join, stageAfter } = await playing();
  await players[1].guess('o');
  players[1].socket.disconnect();
  await stageAfter(40_000);
  const woken = await join({ token: players[1].token });
  await players[0].guess('owl');
  expect(await stageAfter(20_000)).toBe('playing');
  expect(woken.board.view.pattern).toEqual(['o', '_', '_']);
});

test('a round goes on when everybody has lost the network, or the host has stopped the clock', async () => {
  const all = await playing();
  await all.players[0].guess('owl');
  for (const { socket } of all.players) socket.disconnect();
  expect(await all.stageAfter(30_000)).toBe('playing');

  const { players, stageAfter } = await playing(withWord('owl'), { clock: 0 });
  await players[0].guess('owl');
  players[1].socket.disconnect();
  expect(await stageAfter(30_000)).toBe('playing');
});

test('after a killed server, everybody has a minute to come back', async () => {
  const { host, players, server, stageAfter } = await playing();
  await players[0].guess('owl');
  server.stop();
  await server.wait(20_000);
  await server.restart();
  for (const player of [host, players[0]]) await player.hello();
  expect(await stageAfter(55_000)).toBe('playing');
  expect(await stageAfter(10_000)).toBe('results');
});

test('a pupil whose test ended while their tablet slept can be let back to the same word', async () => {
  const list = listOf('owl', 'fox');
  const { host, players, join, stageAfter } = await playing({ game: 'spell', list, rounds: 1 });
  const spell = (player) => player.play({ type: 'spell', word: player.board.view.cue.word });
  for (const player of [players[0], players[0], players[1]]) await spell(player);
  players[1].socket.disconnect();
  expect(await stageAfter(29_000)).toBe('playing');
  expect(await stageAfter(5000)).toBe('results');
  const woken = await join({ token: players[1].token });
  await host.send({ type: 'reopen', round: 1 });
  await woken.look();
  expect((await spell(woken)).board.winners).toEqual([0]);
});

test('the dealer steps in for a setter whose phone is closed', async () => {
  const { host, players, server } = await playing({ mode: 'turns', game: 'garden' });
  players.find(({ task }) => task).socket.disconnect();
  await server.wait(19_000);
  expect(host.room.setter).toMatchObject({ isReplaced: true });
});

test('Simon’s next level does not wait for a phone that was closed long ago', async () => {
  const { players, server } = await playing({ game: 'simon' });
  const [quick, gone] = players;
  gone.socket.disconnect();
  await server.wait(15_000);
  const { board } = await quick.play({ type: 'spell' });
  await quick.play({ type: 'press', seat: 0, pad: board.view.sequence[0] });
  await server.wait(4000);
  expect(quick.board.waitsFor).toBeUndefined();
});
