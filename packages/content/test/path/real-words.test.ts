import { CATEGORIES, openFlow, runJob } from '@parlour/core';
import { expect, test } from 'vitest';
import { content } from '../every-language.ts';

const dropsDoubles = ({ word }, { isNew }) => (isNew ? word.replace(/(.)\1/, '$1') : word);

/** Plays a game a day on the path, and gives the cues of each game's first tries. */
async function aFortnight(locale: string, spell = dropsDoubles) {
  let [draws, day] = [0, 0];
  const clock = { now: () => 0, after: () => () => {}, date: () => new Date(2026, 8, 1 + day) };
  const think = (job, onProgress) => runJob(job, content, onProgress);
  const host = {
    medium: 'web',
    content,
    clock,
    think,
    locales: [locale],
    entropy: () => `${++draws}`,
  };
  const flow = await openFlow(host, { destination: { to: 'menu' }, guest: true });
  const met = new Map();
  const games = [];
  for (; day < 14; day++) {
    await flow.choose('meadow');
    await flow.choose('play');
    const { match } = flow.getSnapshot().screen;
    games.push([]);
    for (let { cue } = match.getSnapshot().view; cue; { cue } = match.getSnapshot().view) {
      const word = cue.attempt > 1 ? cue.word : spell(cue, { day, isNew: !met.has(cue.word) });
      met.set(cue.word, cue);
      if (cue.attempt === 1) games[day].push(cue);
      if (cue.look) await match.play({ type: 'look' });
      await match.play({ type: 'spell', word, dictated: true });
    }
  }
  await flow.choose('meadow');
  return { flow, met, games };
}

function textOf(flow): string {
  const { screen, t } = flow.getSnapshot();
  const messages = screen.blocks.flatMap(({ text, head = [], rows = [], figures = [] }) =>
    [text ?? [], head, ...rows, figures.map(({ label }) => label)].flat(),
  );
  return t([...messages, ...screen.choices.map(({ label }) => label)]);
}

test('in English every word of the path has a sentence, and both of its pages can be said', async () => {
  const { flow, met } = await aFortnight('en-GB');
  expect([...met.values()].filter(({ sentence }) => !sentence)).toEqual([]);
  expect(textOf(flow)).toMatch(/You have grown \d+ flowers/);
  await flow.choose('grown-up');
  expect(textOf(flow)).toMatch(/Hunt for double letters.*Week of.*Double letters \(\d+\)/s);
});

test('in German the path goes through the pictured words', async () => {
  const { flow, met } = await aFortnight('de-DE');
  const words = (await Promise.all(CATEGORIES.map((name) => content.words('de', name)))).flat();
  const pictures = new Map(words.map(({ word, picture }) => [word, picture]));
  expect(met.size).toBeGreaterThan(40);
  for (const [word, { picture }] of met)
    expect([word, picture]).toEqual([word, pictures.get(word) ?? 'one']);
  await flow.choose('grown-up');
  expect(textOf(flow)).toContain('Gelernte Wörter');
});

test('a beginner who had help with the first game is not left with its long words', async () => {
  const canSpell = ({ word }) => word.length <= 4;
  const spell = (cue, { day }) => (day === 0 || canSpell(cue) ? cue.word : 'q');
  const { flow, games } = await aFortnight('en-GB', spell);
  expect(games[1].filter(canSpell).length).toBeGreaterThanOrEqual(6);
  const soon = games.slice(2, 4).flat();
  expect(soon.filter(({ word }) => word.length > 8)).toEqual([]);
  const later = games.slice(5).flat();
  const longIn = (cues) => cues.map(({ word }) => word).filter((word) => word.length > 8);
  const helped = longIn(games[0]);
  expect(helped.length).toBeGreaterThan(5);
  expect(longIn(games.slice(1).flat()).filter((word) => helped.includes(word))).toEqual([]);
  expect(later.filter(canSpell).length / later.length).toBeGreaterThanOrEqual(0.7);
  await flow.choose('grown-up');
  expect(textOf(flow).match(/together: (.*?)\./)[1]).not.toMatch(/\w{11}/);
});

test('a beginner’s sentences seldom have a gap for a word that is asked later', async () => {
  const { games } = await aFortnight('en-GB', ({ word }) => (word.length <= 3 ? word : 'q'));
  expect(games[0].filter(({ clue }) => clue.includes('[…]'))).toEqual([]);
  const clues = games.flat().map(({ clue }) => clue);
  expect(clues.filter((clue) => clue.includes('[…]')).length).toBeLessThan(clues.length / 15);
});

test('the page for a grown-up writes its dates as their country does', async () => {
  const { flow } = await aFortnight('en-GB');
  await flow.choose('grown-up');
  expect(textOf(flow)).toMatch(/7 Sept? 2026/);
});

test('a perfect speller gets the schemes’ hardest words, and not the longest countries', async () => {
  const { met } = await aFortnight('en-GB', ({ word }) => word);
  expect([...met.keys()].filter((word) => word.length > 16)).toEqual([]);
});
