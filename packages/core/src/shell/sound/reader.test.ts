import { expect, test, vi } from 'vitest';
import { arrive, choose, content, frameOf, matchOf, testHost, type } from '../../../test/host.ts';
import { readAloud } from './reader.ts';
import { followSound } from './speaker.ts';

const SPEECH_MS = 800;
const turn = () => new Promise((resolve) => setImmediate(resolve));

/** A flow with a voice that takes its time, and notes when it spoke and what was lit. */
async function listen(destination = { to: 'menu' }, changes = {}, device = {}) {
  const translator = async () => (message) =>
    [message.id ?? message, message.values?.picture].join('');
  const host = testHost({ content: { ...content, translator, ...changes }, ...device });
  const flow = await arrive(host, destination);
  const { clock } = host;
  const heard = [];
  const tones = [];
  let [lit, end] = [];
  const voice = {
    say: ({ parts, lang }) =>
      new Promise((resolve) => {
        const line = { text: parts.join(' '), lang, lit, from: clock.now() };
        heard.push(line);
        end = () => {
          line.to ??= clock.now();
          resolve('said');
        };
        clock.after(SPEECH_MS, end);
      }),
    stop: () => end?.(),
  };
  followSound(flow, {
    play: (played) =>
      tones.push(...played.map(({ at, ms }) => [clock.now() + at, clock.now() + at + ms])),
    stop: () => undefined,
  });
  const reader = readAloud(flow, { voice, clock, point: (at) => (lit = at) });
  async function wait(ms = 12_000) {
    for (let waited = 0; waited < ms; waited += 50) {
      await turn();
      clock.advance(50);
    }
  }
  /** What is said from now until all is quiet. */
  async function next() {
    await wait();
    return heard.splice(0).map(({ text }) => text);
  }
  return { flow, reader, heard, tones, wait, next };
}

const game = (id: string, options = {}) => ({ to: 'game', game: id, options, seed: '1' });

test('a page is read from its title, and each choice is lit while it is named', async () => {
  const { heard, wait } = await listen();
  await wait();
  expect(heard[0].text).toBe('menu.title.named');
  expect(heard[3]).toMatchObject({
    text: 'games.garden.title games.garden.tagline',
    lit: { choice: 'garden' },
  });
});

test('the meadow is named before the games', async () => {
  const { next } = await listen();
  expect((await next())[1]).toBe('places.path places.path.detail');
});

test('a child who listens is not invited to delete a player, but hears that question whole', async () => {
  const { flow, next } = await listen(undefined, {}, { medium: 'web' });
  await choose(flow, 'players');
  expect((await next()).join()).not.toContain('choice.delete');
  await choose(flow, 'delete-player');
  expect((await next()).join()).toContain('choice.delete');
});

test('leaving a page cuts its reading short', async () => {
  const { flow, next } = await listen();
  await choose(flow, 'garden', 'rules');
  const said = await next();
  expect(said).toEqual(expect.arrayContaining(['garden.story', 'garden.rules']));
  expect(said.join()).not.toContain('games.simon');
});

test('a setting that changes is all that is said, each time that it does', async () => {
  const { flow, next } = await listen();
  await choose(flow, 'hangman', 'options', 'fold');
  await next();
  for (const value of ['on', 'off']) {
    await choose(flow, 'option:gentle');
    expect(await next()).toEqual([`hangman.option.gentle value.${value}`]);
  }
});

test('a move’s news, the clue and the answer are said, and the picture is never named', async () => {
  const words = async () => [{ key: 'ox', word: 'ox', hint: 'Moo', level: 1, picture: '🐂' }];
  const options = { category: 'animals', pictures: true };
  const { flow, next } = await listen(game('hangman', options), { words });
  expect(await next()).toEqual(['hangman.opening', 'hangman.aloud.picture']);
  await type(flow, '/clue');
  expect(await next()).toEqual(['hangman.clue.written']);
  await type(flow, 'o');
  expect(await next()).toEqual(['hangman.letter.hit']);
  await type(flow, 'x');
  await vi.dynamicImportSettled();
  expect((await next()).slice(1)).toEqual(['hangman.won', 'places.stickers', 'ox', 'choice.again']);
});

test('Legend’s board is read out, and its moves are named whenever they come on offer', async () => {
  const { flow, next } = await listen(game('legend', { hero: 'knight' }));
  const named = async () => (await next()).filter((id) => /^legend\.(action|spot)\./.test(id));
  expect(await named()).toEqual([
    'legend.action.fight',
    'legend.spot.library',
    'legend.spot.bridge',
  ]);
  await type(flow, 'move library');
  await next();
  await type(flow, 'move cafe');
  expect(await named()).toEqual(['legend.spot.library', 'legend.spot.bridge']);
  await type(flow, 'fight');
  expect(await next()).toEqual(expect.arrayContaining(['legend.say.fight', 'legend.action.light']));
});

test('an answer in another language is said in that language too', async () => {
  const alphabet = async (lang) => ({ ...(await content.alphabet()), lang });
  const options = { category: 'animals', 'word-lang': 'de' };
  const { flow, heard, wait } = await listen(game('hangman', options), { alphabet });
  await matchOf(flow).resign();
  await wait();
  expect(heard).toContainEqual(
    expect.objectContaining({ text: frameOf(flow).view.answer, lang: 'de' }),
  );
});

test.each([0, 300, 2000])(
  'nothing is said over Simon’s tones, with a press every %i ms',
  async (pace) => {
    const { flow, heard, tones, wait } = await listen(game('simon', { untimed: true }));
    await wait(100);
    await matchOf(flow).play({ type: 'start' });
    for (let level = 1; level <= 4; level++) {
      while (frameOf(flow).view.phase !== 'repeat') await wait(50);
      const { sequence } = frameOf(flow).view;
      const pads = level < 4 ? sequence : [sequence[0] === 'red' ? 'blue' : 'red'];
      for (const pad of pads) {
        await wait(pace);
        await matchOf(flow).play({ type: 'press', seat: 0, pad });
      }
    }
    await wait();
    expect(heard.map(({ text }) => text)).toContain('simon.lost');
    const clashes = heard.filter(({ from, to }) => tones.some(([a, b]) => a < to && from < b));
    expect(clashes).toEqual([]);
  },
);

test('a stopped reader says no more', async () => {
  const { flow, reader, heard, next } = await listen();
  reader.stop();
  heard.length = 0;
  await choose(flow, 'garden');
  expect(await next()).toEqual([]);
});
