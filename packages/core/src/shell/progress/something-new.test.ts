import { expect, test } from 'vitest';
import { arrive, choicesOf, choose, content, DAY, frameOf } from '../../../test/host.ts';
import { screenOf, start, storedRecords, testHost, type } from '../../../test/host.ts';
import { viewOf } from '../../games/spell/test/table.ts';
import { openFlow } from '../flow.ts';

const animals = Array.from({ length: 96 }, (_, at) => {
  const word = String.fromCharCode(97 + (at % 24)).repeat(3 + Math.floor(at / 24));
  return {
    key: word,
    word,
    level: at < 48 ? 1 : 3,
    picture: String.fromCodePoint(0x1f400 + (at % 62)),
  };
});
const words = async (_, category) => (category === 'animals' ? animals : []);
const zoo = () => testHost({ content: { ...content, words } });
const EASY = { category: 'animals', difficulty: 'easy', pictures: true, level: 'jumble' };
const spelling = (options, more = {}) => ({ to: 'game', game: 'spell', options, ...more });

async function playOut(flow): Promise<string[]> {
  while (viewOf(flow).cue) await type(flow, viewOf(flow).cue.word);
  return viewOf(flow).results.map(({ word }) => word);
}

async function sixYearOld(host) {
  const flow = await openFlow(host, { destination: { to: 'menu' } });
  await flow.answer('Mia');
  await flow.answer('6');
  await choose(flow, 'easier');
  return flow;
}

test('ten easy games of one category are all new words, the easiest first', async () => {
  const host = zoo();
  const games = [];
  for (let game = 0; game < 10; game++)
    games.push(await playOut(await start(host, 'spell', { options: EASY })));
  expect(new Set(games.flat()).size).toBe(80);
  expect(games.map(([word]) => word.length)).toEqual([3, 3, 3, 4, 4, 4, 5, 5, 5, 6]);
});

test('a seed deals the same words, whatever the player has had', async () => {
  const host = zoo();
  const seeded = async () => playOut(await start(host, 'spell', { options: EASY, seed: '7' }));
  const first = await seeded();
  await playOut(await start(host, 'spell', { options: EASY }));
  expect(await seeded()).toEqual(first);
});

test('each perfect game offers a harder one, up to the path, and one with a slip does not', async () => {
  const flow = await arrive(zoo(), spelling(EASY));
  const steps = [];
  for (let step = 0; step < 4; step++) {
    await playOut(flow);
    await choose(flow, 'harder');
    const { level, difficulty, path } = screenOf(flow).options;
    steps.push(path ? 'path' : `${level} ${difficulty}`);
  }
  expect(steps).toEqual(['type easy', 'type normal', 'type hard', 'path']);

  await flow.go(spelling(EASY));
  await type(flow, 'z');
  await playOut(flow);
  expect(choicesOf(flow)).not.toContain('harder');
});

test('a win shows the stickers that are new, and not those that the player has', async () => {
  const host = zoo();
  const win = async (data) => {
    host.clock.advance(1000);
    const flow = await arrive(host);
    const request = spelling({}, { words: { name: 'Zoo', data } });
    const listed = await openFlow(host, {
      destination: request,
      player: flow.getSnapshot().player,
    });
    if (screenOf(listed).kind === 'page') await choose(listed, 'play');
    await playOut(listed);
    await screenOf(listed).findingStickers;
    return screenOf(listed)
      .stickers.map(({ word }) => word)
      .sort();
  };
  expect(await win('aaa\nbbb')).toEqual(['aaa', 'bbb']);
  expect(await win('bbb\nccc\nnothing')).toEqual(['ccc']);
});

test('with easier games the daily has short pictured words, new each day, and speaks of no streak', async () => {
  const host = zoo();
  const flow = await sixYearOld(host);
  const days = [];
  for (let day = 0; day < 5; day++) {
    await choose(flow, 'dailies', 'spell:easier');
    expect(viewOf(flow).cue).toMatchObject({
      picture: expect.any(String),
      tiles: expect.any(Array),
    });
    days.push(...(await playOut(flow)));
    expect(
      frameOf(flow)
        .conclusion.map(({ id }) => id)
        .join(),
    ).not.toMatch(/streak/);
    await choose(flow, 'back');
    host.clock.advance(DAY);
  }
  expect(new Set(days).size).toBe(25);
  expect(Math.max(...days.map(({ length }) => length))).toBe(4);
});

test('Hangman’s easier daily is the same by a link, and a program still gets everybody’s', async () => {
  const host = zoo();
  const flow = await sixYearOld(host);
  await choose(flow, 'dailies', 'hangman:easier');
  await flow.go({ to: 'game', game: 'hangman', options: {}, daily: 'today' });
  expect(await storedRecords(host)).toMatchObject([
    { origin: { name: 'easier' }, setup: { lives: 10, hasPictureClue: true } },
  ]);
  const usual = await start(host, 'hangman', { daily: 'today' });
  const others = await start(zoo(), 'hangman', { daily: 'today' });
  expect(frameOf(usual).view).toEqual(frameOf(others).view);
});
