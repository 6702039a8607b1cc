// Turns, the Dragon and the clock, for programs.
import { expect, test } from 'vitest';
import { openJson, run } from '../../apps/cli/test/program.ts';
import { startServer } from '../../apps/server/test/server.ts';

async function pair(args: string) {
  const server = await startServer();
  const env = { PARLOUR_URL: server.url };
  const host = await openJson(`room host ${args}`, { env });
  const guest = await openJson(`room join ${host.first.room.code}`, { env });
  const waiting = guest.send('/wait');
  const started = await host.send('/start');
  const hostSets = own(started).setter === true;
  const [setter, other] = hostSets ? [host, guest] : [guest, host];
  return { server, host, guest, setter, other, started, waiting, hostSets };
}

const own = ({ room }) => room.players.find(({ you }) => you);

test('--turns offers the setter three words, through a killed server, and /wait answers at a turn', async () => {
  const { server, host, setter, other, started, waiting, hostSets } = await pair('hangman --turns');
  const { moves, view } = hostSets ? started : await waiting;
  expect([view, moves]).toEqual([null, Array(3).fill(expect.stringMatching(/^\/set \S/))]);
  const turn = hostSets ? waiting : host.send('/wait');
  await server.stop();
  await server.start();
  expect(await setter.send('/set zzz')).toMatchObject({ refused: 'not-offered', moves });
  expect(await setter.send(moves[1])).toMatchObject({ view: null, moves: [] });
  const word = moves[1].slice('/set '.length);
  expect(JSON.stringify(await turn)).not.toContain(word);
  expect(await other.send(moves[1])).toMatchObject({ refused: 'not-setter' });
  const won = await other.send(word);
  expect(won).toMatchObject({ status: 'won', room: { stage: 'results', mode: 'turns' } });
  expect(own(won).evening).toBeGreaterThan(75);
});

test.each([
  ['garden', 1],
  ['simon', 4],
])('the setter of %s has moves that it can send as they are', async (game, count) => {
  const { host, setter, started, waiting, hostSets } = await pair(`${game} --turns`);
  const { moves } = hostSets ? started : await waiting;
  expect(moves).toHaveLength(count);
  expect((await setter.send(moves[0])).refused).toBeUndefined();
  expect((await (hostSets ? waiting : host.send('/wait'))).moves.length).toBeGreaterThan(1);
});

test('--together shows the Dragon and no places, and --clock ends the round', async () => {
  const { host, started } = await pair('hangman --together --word owl --clock 2');
  const { dragon, clock } = started.room;
  expect([dragon.hp, clock.for]).toEqual([dragon.maxHp, 'playing']);
  const { room } = await host.send('o');
  expect(room.dragon.hp).toBeLessThan(dragon.hp);
  expect(JSON.stringify(room.players)).not.toMatch(/place|points|evening/);
  await expect.poll(async () => (await host.send('/look')).room.dragon.outcome).toBe('lost');
});

test.each(['hangman --turns --together', 'hangman --clock soon', 'party --rounds 3'])(
  'room host %s is wrong usage',
  async (args) => expect((await run(`room host ${args}`)).status).toBe(2),
);
