import { expect, test } from 'vitest';
import { arrive, choose, frameOf, matchOf, screenOf } from '../../test/host.ts';
import { start, storedRecords, testHost, type, visit } from '../../test/host.ts';
import { gameIds } from '../engine/catalogue.ts';
import { playerStatistics } from './progress/statistics.ts';
import { pastOf } from './progress/first-tries.ts';
import { openPlayer } from '../storage/player.ts';
import { openJournal } from '../storage/journal.ts';

const playerOn = (host, flow) =>
  openPlayer(
    openJournal(host.store, () => undefined),
    flow.getSnapshot().player,
    host.entropy,
  );
const playedOn = async (host, flow, game) =>
  (await playerStatistics(await playerOn(host, flow), '2026-03-09'))[game].played;
const beside = (host, flow) => visit(host, { to: 'trail', trail: flow.getSnapshot().trail });

async function twoWindows(game) {
  const host = testHost({ medium: 'web' });
  const one = await start(host, game, { seed: 'two' });
  return { host, one, two: await beside(host, one) };
}

test.each(gameIds())('a window cannot play on in %s once another has finished it', async (game) => {
  const { host, one, two } = await twoWindows(game);
  await matchOf(one).resign();
  await matchOf(two).play(frameOf(two).moves[0].move);
  expect(frameOf(two).view).toEqual(frameOf(one).view);
  expect(frameOf(two).conclusion[0]).toEqual({ id: 'match.finished-elsewhere' });
  expect(await storedRecords(host)).toHaveLength(1);
});

test('a game that two windows play at once counts once, and so does each of its words', async () => {
  const { host, one, two } = await twoWindows('spell');
  const words = [];
  for (let turn = 0; turn < 3; turn++) {
    words.push(frameOf(one).view.cue.word);
    await type(one, 'zzz');
    await type(two, words.at(-1));
  }
  await matchOf(two).resign();
  await matchOf(one).resign();
  expect(await storedRecords(host)).toHaveLength(2);
  expect(await playedOn(host, one, 'spell')).toBe(1);
  const { tries } = await pastOf({ player: await playerOn(host, one), today: () => '' }, 'spell');
  expect(tries).toMatchObject(words.map((word) => ({ word, right: false })));
});

test('a window that is come back to shows the moves that were made elsewhere, and the end', async () => {
  const host = testHost();
  const one = await start(host, 'hangman', { options: { word: 'otter' } });
  const two = await beside(host, one);
  await type(one, 't');
  await choose(two, 'rules');
  await two.catchUp();
  await two.back();
  expect(frameOf(two).view.pattern.join('')).toBe('_tt__');
  await matchOf(two).resign();
  await one.catchUp();
  expect(frameOf(one).status).toBe('lost');
  expect(await storedRecords(host)).toHaveLength(1);
});

test('its Options catch up too', async () => {
  const host = testHost({ medium: 'web' });
  const trail = [{ page: 'menu' }, { page: 'options', game: 'garden' }];
  const one = await arrive(host, { to: 'trail', trail });
  const two = await arrive(host, { to: 'trail', trail });
  await choose(one, { 'option:difficulty': 'hard' });
  await two.catchUp();
  const row = screenOf(two).choices.find(({ id }) => id === 'option:difficulty');
  expect(row.control.value).toBe('hard');
});

test.each([
  { page: 'menu' },
  { page: 'lobby', game: 'hangman' },
  { page: 'history' },
  { page: 'dailies' },
  { page: 'stats' },
  { page: 'album' },
])('so does $page, after a win elsewhere', async (address) => {
  const host = testHost({ medium: 'web' });
  const trail = address.page === 'menu' ? [address] : [{ page: 'menu' }, address];
  const one = await arrive(host, { to: 'trail', trail: [{ page: 'menu' }] });
  await choose(one, 'settings', { easier: true });
  await one.back();
  await choose(one, 'dailies', 'hangman:easier');
  await type(one, 'z');
  const two = await visit(host, { to: 'trail', trail });
  const before = JSON.stringify(screenOf(two));
  const [{ setup }] = await storedRecords(host);
  await type(one, setup.word);
  expect(frameOf(one).status).toBe('won');
  await two.catchUp();
  expect(JSON.stringify(screenOf(two))).not.toBe(before);
  expect(JSON.stringify(screenOf(two))).toBe(JSON.stringify(screenOf(await beside(host, two))));
});
