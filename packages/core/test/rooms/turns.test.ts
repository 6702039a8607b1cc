// Players set for each other.
import { expect, test } from 'vitest';
import { listed, listOf, openRoom, opening, SNIFF } from './players.ts';
import { startServer } from './server.ts';

async function taking(guests: number, plan = {}, switches = {}) {
  const server = startServer();
  const room = await openRoom(
    server,
    guests,
    { mode: 'turns', ...plan },
    { speed: false, ...switches },
  );
  await room.start();
  const setter = () => room.players.find(({ seat }) => seat === room.host.room.setter.seat);
  const others = () => room.players.filter((player) => player !== setter());
  async function set(text: string, by = setter()) {
    const { round, level } = setter().task;
    const answer = await by.send({ type: 'set', round, level, text });
    await server.settle();
    return answer;
  }
  const row = async (player) => listed(await room.host.look(), player);
  return { ...room, server, setter, others, set, row };
}

const TYPING = { typing: true };
const LAWN = '1,1 2,2 3,3 5,5 6,6 7,7 8,8';

test('the setter alone sees three words, and the others play the one that is picked', async () => {
  const { host, setter, others, set, row, server } = await taking(3);
  const words = setter().task.task.words.map(({ word }) => word);
  expect(new Set(words).size).toBe(3);
  expect(await row(setter())).toMatchObject({ isSetter: true });
  expect(await set(words[1], others()[0])).toMatchObject({ refused: 'not-setter' });
  expect(await set('platypus')).toMatchObject({ refused: 'not-offered' });
  await set(words[1].toUpperCase());
  await server.wait(1000);
  expect(setter().board).toBeUndefined();
  for (const { heard } of [host, ...others()]) {
    for (const word of words) expect(JSON.stringify(heard)).not.toContain(word);
  }
  expect((await others()[0].play({ type: 'word', word: words[1] })).board.winners).toEqual([0]);
  expect(await set(words[0])).toHaveProperty('room');
  expect(others()[1].board.view.pattern).toHaveLength(words[1].length);
});

test.each([
  ['a gift', ['owl', 'owl', 'owl', 'owl'], 0],
  ['an impossible word', ['abcdefg', 'abcdefg', 'abcdefg', 'abcdefg'], 0],
  ['a near thing for all', ['abcdefowl', 'abcdefowl', 'abcdefowl', 'abcdefowl'], 51],
  ['one failure', ['owl', 'owl', 'owl', 'abcdefg'], 90],
  ['an even split', ['owl', 'owl', 'abcdefg', 'abcdefg'], 100],
])('what a setter earns by %s', async (_, guesses, points) => {
  const { setter, others, set, row } = await taking(5, {}, TYPING);
  await set('owl');
  for (const [at, player] of others().entries()) await player.guess(guesses[at]);
  expect(await row(setter())).toMatchObject({ points, total: points, evening: points });
});

test('everyone sets once before anybody sets twice, over rounds that are made even', async () => {
  const { host, setter, start, end } = await taking(3, { hasEqualTurns: true });
  const seats = [setter().seat];
  while (host.room.number < host.room.rounds) {
    await end();
    await start();
    seats.push(setter().seat);
  }
  expect([seats.slice(0, 3).sort(), seats.slice(3).sort()]).toEqual([
    [1, 2, 3],
    [1, 2, 3],
  ]);
});

test('a player alone, or one who is away, does not set', async () => {
  expect((await taking(1)).host.room.setter).toBeUndefined();
  const { host, players, start, end, server } = await taking(3);
  players.pop().socket.disconnect();
  for (let round = 0; round < 4; round++) {
    await end();
    await start();
    await server.settle();
    expect(host.room.setter.seat).not.toBe(3);
  }
});

test('the dealer steps in for a dawdler, who plays another word for half the points', async () => {
  const { host, setter, set, server, code } = await taking(2);
  const { word } = server.dealIn(code).setup;
  expect(JSON.stringify(setter().task)).not.toContain(word);
  await server.wait(23_000);
  expect(host.room).toMatchObject({ setter: { isReplaced: true }, clock: { for: 'playing' } });
  expect(await set(setter().task.task.words[0].word)).toMatchObject({ refused: 'too-late' });
  expect((await setter().play({ type: 'word', word })).board.points).toBe(50);
});

test('the dealer steps in at once for a setter who leaves', async () => {
  const { setter, others, server } = await taking(3);
  await setter().send({ type: 'leave' });
  await server.settle();
  expect(others().map(({ board }) => board.turn)).toEqual([0, 0]);
});

test('a setter has the same words and the same time after the server has been killed', async () => {
  const { host, players, setter, others, set, server } = await taking(2);
  const { task } = setter();
  server.stop();
  await server.wait(60_000);
  await server.restart();
  for (const player of [host, ...players]) await player.hello();
  await server.wait(5000);
  expect((await setter().hello()).task).toEqual(task);
  await set(task.task.words[2].word);
  await server.restart();
  await others()[0].hello();
  const { board } = await others()[0].play({ type: 'word', word: task.task.words[2].word });
  expect(board.winners).toEqual([0]);
});

test('a latecomer waits for the puzzle, and its setter is never dealt in', async () => {
  const { setter, set, join } = await taking(2, {}, TYPING);
  const late = await join();
  expect(late.board).toBeUndefined();
  await set('owl');
  expect(late.board.view.pattern).toHaveLength(3);
  await join();
  expect((await setter().hello()).board).toBeUndefined();
});

test('a typed clue keeps its word back, and is plain text', async () => {
  const { others, set } = await taking(2, {}, TYPING);
  expect(await set('12345')).toMatchObject({ refused: 'word' });
  await set('Owl: An owl \u001b[31mhoots');
  const { text } = (await others()[0].play({ type: 'clue' })).board.view.clue;
  expect(text).toContain('hoots');
  expect(text).not.toMatch(/owl/i);
  expect(text).not.toContain('\u001b');
});

test('a class cannot type, whatever the host has switched on, and its grid fills', async () => {
  const list = listOf('owl', 'fox', 'hen', 'cow', 'pig');
  const { host, setter, others, set, server } = await taking(2, { list }, TYPING);
  expect(await set('bottom')).toMatchObject({ refused: 'not-offered' });
  const { word } = setter().task.task.words[0];
  await set(word);
  await others()[0].guess(word);
  await server.wait(1000);
  expect(host.handIns[0].handIn.tries.filter(Boolean)).toMatchObject([
    { right: true, typed: word },
  ]);
});

test('a class is still one when it goes on from its list to another game', async () => {
  const { host, set, start, end } = await taking(2, { list: listOf('owl', 'fox') }, TYPING);
  await end();
  await host.send({ type: 'plan', plan: opening({ mode: 'turns' }).plan });
  await start();
  expect(await set('bottom')).toMatchObject({ refused: 'not-offered' });
});

test('a word that is struck out scores nothing, is never shown, and costs no round', async () => {
  const { host, players, others, set, server, row } = await taking(3, {}, TYPING);
  await set('bottom');
  const [quick, slow] = others();
  await quick.guess('botm');
  expect(await slow.send({ type: 'strike', round: 1 })).toMatchObject({ refused: 'host-only' });
  for (let sent = 0; sent < 2; sent++) await host.send({ type: 'strike', round: 1 });
  await server.wait(1000);
  expect(host.room).toMatchObject({ stage: 'playing', round: 2, number: 1 });
  expect(players.map(({ board }) => board.round)).toEqual([2, 2, 2]);
  expect(await row(quick)).toMatchObject({ total: 0, evening: 0 });
  await slow.send({ type: 'record', round: 1 });
  expect(JSON.stringify([host.heard, slow.heard])).not.toContain('bottom');
  expect(await host.send({ type: 'strike', round: 2 })).toMatchObject({ refused: 'not-typed' });
});

test('whoever has a word struck out has had their turn, and takes nobody else’s', async () => {
  const room = await taking(3, { rounds: 20 }, TYPING);
  const { host, players, setter, set, start, end } = room;
  const setters = [];
  for (let turn = 0; turn < 9; turn++) {
    if (turn > 0) await start();
    setters.push(setter().seat);
    await set('bottom');
    await host.send({ type: 'strike', round: host.room.round });
    await end();
  }
  for (const from of [0, 3, 6])
    expect(setters.slice(from, from + 3).sort()).toEqual(players.map(({ seat }) => seat).sort());
});

test('latecomers set only after those who have been waiting for their turn', async () => {
  const { host, players, join, set, start, end } = await taking(4, { rounds: 20 }, TYPING);
  const setters = [host.room.setter.seat];
  await set('otter');
  await end();
  for (let count = 0; count < 8; count++) await join();
  while (setters.length < players.length) {
    await start();
    setters.push(host.room.setter.seat);
    await end();
  }
  expect(setters.sort()).toEqual(players.map(({ seat }) => seat).sort());
});

test.each([
  ['', 'not-squares'],
  ['1,1 2', 'not-squares'],
  ['1,9', 'range'],
  ['1,1 2,2', 'many-ways'],
  [`${LAWN} 4,4`, 'no-way'],
  [`${LAWN} 1,2 1,3 1,4 1,5 1,6 1,7 1,8`, 'too-many-poos'],
])('a lawn of "%s" is refused, and the setter tries again', async (text, refused) => {
  const { others, set } = await taking(2, { game: 'garden' });
  expect(await set(text)).toMatchObject({ refused });
  await set(LAWN);
  const steps = [1, 2, 3, 4, 5, 6, 7, 8].map((column) => ({ type: 'step', row: 4, column }));
  expect((await others()[0].play(...steps)).board.view).toMatchObject({
    ending: 'crossed',
    poos: 7,
  });
});

test('a player’s lawn for Sniff starts with numbers to reason from, off its clear row', async () => {
  const { others, set } = await taking(2, SNIFF);
  await set(LAWN);
  const { tiles } = others()[0].board.view;
  expect(tiles.join('')).toMatch(/\d/);
  expect(tiles[3]).toBe('........');
});

test('a tune is made a step each in turn, and replays as it was played', async () => {
  const { host, players, setter, set, server, row } = await taking(3, { game: 'simon' });
  const tune = ['blue', 'blue', 'red', 'green'];
  const setters = [];
  for (const [at, pad] of tune.entries()) {
    expect(await players[0].play({ type: 'spell' })).toMatchObject({ refused: 'wait' });
    setters.push(setter());
    await set(pad);
    const pads = tune.slice(0, at + 1);
    for (const player of players) {
      const pressed = at === 3 && player !== setters[0] ? [...pads.slice(0, 3), 'red'] : pads;
      await player.play(
        { type: 'spell' },
        ...pressed.map((one) => ({ type: 'press', seat: 0, pad: one })),
      );
    }
    await server.settle();
  }
  expect([new Set(setters).size, setters[3] === setters[0], host.room.stage]).toEqual([
    3,
    true,
    'results',
  ]);
  expect(await row(setters[0])).toMatchObject({ status: 'won', points: 50 });
  const { record } = await setters[0].send({ type: 'record', round: 1 });
  expect(record.setup.sequence).toEqual(tune);
});

test('the dealer adds the step of a setter who dawdles', async () => {
  const { players, server } = await taking(2, { game: 'simon' });
  await server.wait(11_000);
  expect((await players[0].play({ type: 'spell' })).board.view.sequence).toHaveLength(1);
});

test.each([{ game: 'legend' }, { options: { mode: 'evil' } }, { options: { word: 'owl' } }])(
  'there are no turns in %j',
  async (plan) => {
    const answer = await startServer().post(opening({ mode: 'turns', ...plan }));
    expect(answer).toMatchObject({ refused: 'no-turns' });
  },
);
