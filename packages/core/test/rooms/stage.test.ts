import { expect, test } from 'vitest';
import { followSound } from '../../src/shell/sound/speaker.ts';
import { listOf, openRoom, withWord } from './players.ts';
import { startServer } from './server.ts';
import { show, watch } from './watching.ts';

const stagesIn = ({ heard }) => heard.filter((one) => one.figures);

test('only those who watch are sent the stage, and only when it has changed', async () => {
  const server = startServer();
  const { host, players, start } = await openRoom(server, 3, withWord('lynx'));
  const [ann, ben, cat] = players;
  await start();
  expect((await watch(host)).figures).toHaveLength(3);
  await watch(cat);
  await server.wait(1000);

  await ann.guess('l');
  await server.settle();
  expect(stagesIn(host)).toHaveLength(1);
  await ann.guess('q');
  await server.wait(5000);
  expect([host, cat, ann, ben].map((one) => stagesIn(one).length)).toEqual([2, 1, 0, 0]);
  expect(stagesIn(cat)[0].figures[0].figure).toMatchObject({ done: 1, goal: 4 });

  await watch(cat, false);
  await ben.guess('y');
  await server.wait(2000);
  expect(stagesIn(cat)).toHaveLength(1);
});

test('with the ranking hidden, the stage has nobody’s progress, lives or footprints', async () => {
  const server = startServer();
  const room = await openRoom(server, 2, { game: 'garden' }, { unranked: true });
  await room.start();
  await room.players[0].play({ type: 'step', row: 1, column: 1 });
  await room.end();
  expect(await watch(room.host)).toMatchObject({
    figures: [],
    reveal: { rows: expect.any(Array) },
  });
});

test('words stay off the stage while somebody may still be asked them', async () => {
  const server = startServer();
  async function played(plan: object) {
    const room = await openRoom(server, 1, { game: 'spell', ...plan });
    await room.start();
    await room.players[0].play({ type: 'pass' });
    await room.end();
    return room;
  }
  expect((await watch((await played({ list: listOf('friend') })).host)).reveal).toBeUndefined();
  const room = await played({});
  expect((await watch(room.host)).reveal.words).toHaveLength(1);
  await room.join();
  expect((await watch(room.host)).reveal).toBeUndefined();
});

test('the stage calls out the best news, and leaves it up to be read', async () => {
  const { server, players, start, call, now } = await show(3);
  const [ann, ben, cat] = players;
  await server.wait(1000);
  expect(call()).toMatch('stage.call.joined');
  await start();
  expect(call()).toBe('stage.hangman.opening');

  await ann.guess('q');
  await server.wait(250);
  expect([call(), now().call.player.seat]).toEqual([expect.stringMatching('slip'), ann.seat]);
  await ben.guess('z');
  await server.wait(1000);
  expect(now().call.player.seat).toBe(ann.seat);

  await ben.play({ type: 'word', word: 'lynx' });
  await server.wait(1000);
  expect([call(), now().call.player.seat]).toEqual([expect.stringMatching('first'), ben.seat]);
  await cat.play({ type: 'resign' });
  await server.wait(1000);
  expect(call()).toMatch('stage.call.out');
});

test('the word is revealed letter by letter, and then the table shifts', async () => {
  const { server, flow, block, players, start, now } = await show(2);
  const [ann, ben] = players;
  const sounds = [];
  followSound(flow, { play: (tones) => sounds.push(tones), stop: () => undefined });
  await start();
  await ben.play({ type: 'word', word: 'lynx' });
  await ann.play({ type: 'resign' });
  await server.settle();
  sounds.length = 0;

  const moments = new Set();
  for (let step = 0; step < 18; step++) {
    moments.add(`${now().act} ${now().beat}`);
    await server.wait(250);
  }
  expect([...moments]).toEqual([...[0, 1, 2, 3, 4].map((n) => `reveal ${n}`), 'table Infinity']);
  expect(sounds).toHaveLength(5);
  expect(
    now()
      .reveal.words[0].map(({ text }) => text)
      .join(''),
  ).toBe('LYNX');
  expect(now().table).toMatchObject([
    { player: { seat: ben.seat }, row: 0, rowBefore: 1 },
    { player: { seat: ann.seat }, row: 1, rowBefore: 0 },
  ]);

  // The second time, with the sound off and the reveal skipped.
  await flow.choose('mute');
  await flow.choose('start');
  await start();
  expect(now()).toMatchObject({ phase: 'playing', reveal: undefined });
  for (const player of players) await player.play({ type: 'resign' });
  await server.settle();
  expect(now().act).toBe('reveal');
  block().stage.skip();
  expect(now().act).toBe('finale');
  expect(sounds).toHaveLength(5);
});

test('the show goes on after the server is restarted', async () => {
  const { server, players, start, now } = await show(1);
  await start();
  await server.restart();
  await players[0].insist(players[0].playing({ type: 'letter', letter: 'x' }));
  await server.wait(1000);
  expect(now().cast[0].figure).toMatchObject({ done: 1, goal: 4 });
});
