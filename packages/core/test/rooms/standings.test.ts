import { expect, test } from 'vitest';
import { listed, listOf, openRoom, SNIFF, withWord } from './players.ts';
import { startServer } from './server.ts';

async function playing(guests: number, plan: object) {
  const server = startServer();
  const room = await openRoom(server, guests, { rounds: 1, ...plan });
  await room.start();
  const rows = async () => {
    const view = await room.host.look();
    return room.players.map((player) => listed(view, player));
  };
  return { ...room, rows, setup: server.dealIn(room.code).setup };
}

test('a winner who leaves is still first, and takes the game with them', async () => {
  const { players, rows } = await playing(2, withWord('owl'));
  await players[0].guess('owl');
  expect((await players[0].send({ type: 'leave' })).record.ending.won).toBe(true);
  await players[1].guess('zowl');
  expect(await rows()).toMatchObject([
    { place: 1, total: 100, hasLeft: true },
    { place: 2, status: 'won' },
  ]);
});

test('whoever is removed, or leaves without having played, holds no place', async () => {
  const { host, players, rows } = await playing(3, withWord('owl'));
  await players[0].guess('owl');
  await players[1].send({ type: 'leave' });
  await host.send({ type: 'remove', seat: players[0].seat });
  expect(await rows()).toMatchObject([undefined, undefined, { place: 1 }]);
});

test('a player who is hanged leads nobody who is still playing', async () => {
  const { players, rows, end } = await playing(2, withWord('owl'));
  await players[0].guess('owabcdefg');
  expect(await rows()).toMatchObject([{ place: 2, status: 'lost' }, { place: 1 }]);
  await players[1].guess('z');
  await end();
  expect(await rows()).toMatchObject([{ place: 1, total: 22 }, { place: 2 }]);
});

test('being hanged sooner is no better, so equal losers share a place', async () => {
  const { players, rows } = await playing(2, withWord('owl'));
  for (const player of players) await player.guess('oabcdefg');
  expect(await rows()).toMatchObject([{ place: 1 }, { place: 1 }]);
});

test('Simon’s last player is first, even when the loser’s points round to as many', async () => {
  const { players, rows, setup } = await playing(2, { game: 'simon', options: { levels: 31 } });
  const [loser, winner] = players;
  const press = (pad: string) => ({ type: 'press', seat: 0, pad });
  const LAST = 9;
  for (let level = 1; level <= LAST; level++) {
    for (const player of players) {
      const pads = setup.sequence.slice(0, level);
      if (player === loser && level === LAST) pads.push(pads.pop() === 'red' ? 'blue' : 'red');
      const moves = player.playing({ type: 'spell' }, ...pads.map(press));
      await player.send({ ...moves, at: level * (player === winner ? 9000 : 1000) });
    }
  }
  expect(await rows()).toMatchObject([
    { place: 2, total: 29, status: 'lost' },
    { place: 1, total: 29, status: 'won' },
  ]);
});

test('the tiles that Sniff opens at the start earn nothing', async () => {
  const { players, rows, setup } = await playing(1, { ...SNIFF, seed: '7' });
  const row = setup.layout.findIndex((tiles) => tiles.includes('x'));
  await players[0].play({ type: 'step', row: row + 1, column: setup.layout[row].indexOf('x') + 1 });
  expect(await rows()).toMatchObject([{ progress: 0, points: 0 }]);
});

test('a spelling test with a missed word is finished, not lost, and leads on its points', async () => {
  const { players, rows } = await playing(2, { game: 'spell', list: listOf('friend', 'island') });
  const [pupil] = players;
  await pupil.play({ type: 'spell', word: pupil.board.view.cue.word });
  while (pupil.board.view.cue) await pupil.play({ type: 'pass' });
  expect(await rows()).toMatchObject([{ status: 'done', place: 1, total: 50 }, { place: 2 }]);
});

test('a player whom the host cuts off has not lost, and one who gives up has', async () => {
  const { players, rows, end } = await playing(2, withWord('owl'));
  for (const player of players) await player.guess('o');
  await players[1].play({ type: 'resign' });
  await end();
  expect(await rows()).toMatchObject([{ status: 'done', isCutOff: true }, { status: 'lost' }]);
  expect(players[0].board).toMatchObject({ isCutOff: true, events: [] });
  const { record } = await players[0].send({ type: 'record', round: 1 });
  expect(record.room.isCutOff).toBe(true);
});

test('a total is the sum of the points that each round showed, and places follow it', async () => {
  const plan = { rounds: 3, list: listOf('owl', 'low', 'wool') };
  const { players, rows, start } = await playing(2, plan);
  const sums = [0, 0];
  for (const [round, misses] of [
    ['z', 'zq'],
    ['z', 'z'],
    ['zqx', 'zqx'],
  ].entries()) {
    if (round > 0) await start();
    for (const [at, player] of players.entries()) await player.guess(`${misses[at]}owl`);
    for (const [at, row] of (await rows()).entries()) {
      sums[at] += row.points;
      expect([row.total, row.evening, players[at].board.total]).toEqual(Array(3).fill(sums[at]));
    }
  }
  expect(await rows()).toMatchObject([
    { total: 265, place: 1 },
    { total: 258, place: 2 },
  ]);
});
