// The room against the Dragon.
import { expect, test } from 'vitest';
import { listOf, openRoom, withWord } from './players.ts';
import { startServer } from './server.ts';

async function fighting(guests: number, plan: object) {
  const server = startServer();
  const room = await openRoom(server, guests, { mode: 'together', rounds: 1, ...plan });
  await room.start();
  return { ...room, server, dragon: async () => (await room.host.look()).dragon };
}

test('a narrow win wounds the Dragon as much as a perfect one, and slips feed its fire', async () => {
  const { players, dragon } = await fighting(10, withWord('owl'));
  const { maxHp } = await dragon();
  await players[0].guess('owl');
  expect(await dragon()).toMatchObject({ hp: maxHp - 100, fire: 0 });
  await players[1].guess('abcdefowl');
  expect(await dragon()).toMatchObject({ hp: maxHp - 200, fire: 68, breaths: 0 });
  await players[2].guess('abc');
  expect(await dragon()).toMatchObject({ hp: maxHp - 185, breaths: 1 });
});

test('nobody is told who slipped, lost or leads', async () => {
  const { host, players, server, end } = await fighting(3, withWord('owl'));
  await host.send({ type: 'switch', switches: { unranked: false } });
  await players[0].guess('abcdefg');
  await players[1].guess('owl');
  await players[2].guess('o');
  await end();
  await server.wait(1000);
  const listings = host.heard.flatMap(({ room }) => room?.players ?? []);
  expect(JSON.stringify(listings)).not.toMatch(
    /lost|won|points|total|place|progress|evening|isCutOff/,
  );
});

test('a Dragon that has fallen stays down, and ends the series with that round', async () => {
  const { host, players, start, dragon, server, code } = await fighting(2, { rounds: 5 });
  while (!(await dragon()).outcome) {
    const { word } = server.dealIn(code).setup;
    for (const player of players) await player.play({ type: 'word', word });
    if (!(await dragon()).outcome) await start();
  }
  expect(host.room).toMatchObject({ number: 3, rounds: 3, dragon: { hp: 0, outcome: 'won' } });
  const { maxHp } = host.room.dragon;
  await start();
  expect(host.room).toMatchObject({ number: 1, rounds: 5 });
  expect(host.room.dragon.hp).toBeGreaterThan(maxHp);
});

test('a Dragon that outlasts the rounds has won, and the next is weaker', async () => {
  const { players, dragon, start } = await fighting(2, withWord('owl'));
  for (const player of players) await player.guess('abcdefg');
  const lost = await dragon();
  expect(lost.outcome).toBe('lost');
  await start();
  expect((await dragon()).maxHp).toBeLessThan(lost.maxHp);
});

test('a list is played to its end and fills the grid, though the Dragon fell before', async () => {
  const list = listOf('owl', 'fox', 'hen', 'cow', 'pig');
  const { host, players, dragon, server } = await fighting(1, { game: 'spell', list });
  const [pupil] = players;
  for (let word = 0; word < 4; word++)
    await pupil.play({ type: 'spell', word: pupil.board.view.cue.word });
  expect([(await dragon()).outcome, host.room.stage]).toEqual(['won', 'playing']);
  while (pupil.board.view.cue) await pupil.play({ type: 'spell', word: 'x' });
  await server.wait(1000);
  expect((await dragon()).outcome).toBe('won');
  const rights = host.handIns[0].handIn.tries.map(({ right }) => right);
  expect(rights.sort()).toEqual([false, true, true, true, true]);
});

test('the Dragon’s wounds travel as bare numbers, and not as the whole room', async () => {
  const server = startServer();
  const plan = { mode: 'together', options: { word: 'owl' } };
  const { host, players, start } = await openRoom(server, 2, plan);
  await start();
  await server.wait(1000);
  host.heard.length = 0;
  await players[0].guess('oz');
  await server.wait(1000);
  const { dragon } = host.room;
  expect(host.heard.map(Object.keys)).toEqual([['scores']]);
  expect(dragon.hp).toBeLessThan(dragon.maxHp);
  expect(dragon).toEqual((await host.look()).dragon);
});
