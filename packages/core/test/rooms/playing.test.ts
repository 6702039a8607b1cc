import { expect, test } from 'vitest';
import { gameIds } from '../../src/engine/catalogue.ts';
import { connect, listed, listOf, openRoom, PLAN, withWord } from './players.ts';
import { startServer } from './server.ts';

test('everyone is dealt the same board in each game, and a host who watches is dealt none', async () => {
  const server = startServer();
  for (const plan of [
    ...gameIds().map((game) => ({ game })),
    { game: 'legend', options: { rank: 3 } },
  ]) {
    const { host, players, start } = await openRoom(server, 2, plan);
    await start();
    expect(players[0].board).toMatchObject({ game: plan.game, round: 1, turn: 0 });
    expect(players[1].board).toEqual(players[0].board);
    expect(host.board).toBeUndefined();
  }
});

test('accuracy counts before speed, and speed parts equals', async () => {
  const server = startServer();
  const { host, players, start } = await openRoom(server, 4, withWord('owl'));
  const [loser, hasty, first, second] = players;
  await start();
  await loser.guess('owabcdefg');
  await hasty.guess('azowl');
  await first.guess('owl');
  await server.wait(1);
  expect((await host.look()).stage).toBe('playing');
  await second.guess('owl');
  expect(await host.look()).toMatchObject({
    stage: 'results',
    answer: 'owl',
    players: [first, second, hasty, loser].map(({ seat }, at) => ({ seat, place: at + 1 })),
  });
});

test('points add up over the rounds, each has a new word, and a new series starts from none', async () => {
  const server = startServer();
  const { code, players, start } = await openRoom(server, 1, {
    rounds: 2,
    options: { category: 'animals' },
  });
  const [words, totals] = [new Set(), [] as number[]];
  for (let round = 0; round < 3; round++) {
    await start();
    const { word } = server.dealIn(code).setup;
    words.add(word);
    totals.push((await players[0].play({ type: 'word', word })).board.total);
  }
  expect([words.size, totals]).toEqual([3, [100, 200, 100]]);
});

test('standings reach the others unasked, and a hidden ranking holds no figures', async () => {
  const server = startServer();
  const { host, players, start } = await openRoom(server, 2, withWord('bird'));
  await start();
  await players[1].guess('bi');
  await server.wait(1000);
  expect(listed(players[0].room, players[1]).progress).toBe(50);
  await host.send({ type: 'switch', switches: { unranked: true } });
  await players[1].guess('rd');
  expect(listed(await players[0].look(), players[1])).toEqual({
    seat: players[1].seat,
    alias: expect.any(Number),
    status: 'done',
  });
});

test('the host ends a round that somebody walked away from, and a second Start deals nothing', async () => {
  const server = startServer();
  const { host, players, join, start } = await openRoom(server, 1);
  await start();
  const late = await join();
  players[0].socket.disconnect();
  await server.wait(1000);
  expect(listed(host.room, players[0]).isAway).toBe(true);
  expect((await host.send({ type: 'end', round: 1 })).room.stage).toBe('results');
  // The second is a double press.
  for (const round of [2, 2]) await host.send({ type: 'start', round });
  await late.guess('e');
  expect(late.board).toMatchObject({ round: 2, turn: 1 });
});

test('a locked room lets its own players back in, and a removed player stays out', async () => {
  const server = startServer();
  const { code, host, players, join } = await openRoom(server, 2);
  const [stays, goes] = players;
  await host.send({ type: 'switch', switches: { locked: true } });
  expect(await connect(server, code).hello()).toMatchObject({ refused: 'locked' });
  expect((await join({ token: stays.token })).seat).toBe(stays.seat);
  await host.send({ type: 'remove', seat: goes.seat });
  await server.settle();
  expect(goes.heard.at(-1)).toMatchObject({ refused: 'removed' });
  expect(await connect(server, code, goes).hello()).toMatchObject({ refused: 'removed' });
  expect(host.room.players).toHaveLength(1);
});

test('60 players at one address get in, each with a name of their own, and the next does not', async () => {
  const server = startServer();
  const { code, host } = await openRoom(server, 60);
  expect(new Set((await host.look()).players.map(({ alias }) => alias)).size).toBe(60);
  expect(await connect(server, code).hello()).toMatchObject({ refused: 'full' });
});

test('names and hints are refused until the host allows them', async () => {
  const server = startServer();
  const { host, players, start } = await openRoom(server, 1);
  const [player] = players;
  await start();
  const [name, hint] = [
    { type: 'name', name: ' Zoe\u0308 ' },
    { type: 'hint', round: 1 },
  ];
  expect(await player.send(name)).toMatchObject({ refused: 'no-names' });
  expect(await player.send(hint)).toMatchObject({ refused: 'no-hints' });
  await host.send({ type: 'switch', switches: { names: true, hints: true } });
  expect((await player.send(name)).room.players[0].name).toBe('Zoë');
  expect(await player.send(hint)).toHaveProperty('board');
  expect(await player.send({ ...name, name: 'x'.repeat(21) })).toMatchObject({
    refused: 'too-long',
  });
  expect(server.warnings).toEqual([]);
});

test('a list’s host gets each pupil’s first tries as they come, and no pupil does', async () => {
  const server = startServer();
  const list = listOf('friend', 'island');
  const { host, players, start } = await openRoom(server, 2, { game: 'spell', list, rounds: 1 });
  await start();
  const { word } = players[0].board.view.cue;
  await players[0].play({ type: 'spell', word: 'nope' });
  await server.wait(1000);
  expect(host.handIns?.[0].handIn.tries[['friend', 'island'].indexOf(word)]).toEqual({
    right: false,
    typed: 'nope',
    cue: 'seen',
  });
  await players[1].look();
  expect(JSON.stringify(players[1].heard)).not.toContain('nope');
});

test('the computer answers in Reverse, and nobody can move for it', async () => {
  const server = startServer();
  const { players, start } = await openRoom(server, 1, { options: { mode: 'reverse' } });
  await start();
  const ask = { type: 'ask', letter: 'q', fitting: 1 };
  expect(await players[0].play({ type: 'length', length: 5 }, ask)).toHaveProperty('refused');
  expect((await players[0].play({ type: 'length', length: 5 })).board.turn).toBe(2);
});

test('the host changes the game between rounds, and everyone keeps their seat', async () => {
  const server = startServer();
  const { host, players, start, end } = await openRoom(server, 1);
  const change = { type: 'plan', plan: { ...PLAN, game: 'garden' } };
  await start();
  expect(await host.send(change)).toMatchObject({ refused: 'in-play' });
  await end();
  await host.send(change);
  await start();
  expect(players[0].board).toMatchObject({ game: 'garden', round: 2, total: 0 });
});

test('new scores reach everyone without the rest of the room, even a player who has stopped', async () => {
  const server = startServer();
  const { host, players, start } = await openRoom(server, 2, withWord('hippopotamus'));
  const everyone = [host, ...players];
  await start();
  await players[0].guess('h');
  await players[1].guess('p');
  await server.wait(2000);
  for (const one of everyone) {
    expect(listed(one.room, players[1]).points).toBeGreaterThan(0);
    expect(one.heard.at(-1)).not.toHaveProperty('room');
  }
  const seen = everyone.map(({ room }) => room);
  const whole = { ...(await host.look()), now: expect.any(Number) };
  expect(whole.players[0].seat).toBe(players[1].seat);
  expect(seen).toEqual([whole, whole, whole]);
});
