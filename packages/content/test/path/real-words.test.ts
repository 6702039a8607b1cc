import { CATEGORIES, openFlow, runJob } from '@parlour/core';
import { expect, test } from 'vitest';
import { content } from '../every-language.ts';

/** Plays a game a day on the path, dropping a double letter wherever a new word has one. */
async function aFortnight(locale: string) {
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
  for (; day < 14; day++) {
    await flow.choose('meadow');
    await flow.choose('play');
    const { match } = flow.getSnapshot().screen;
    for (let { cue } = match.getSnapshot().view; cue; { cue } = match.getSnapshot().view) {
      const word = met.has(cue.word) ? cue.word : cue.word.replace(/(.)\1/, '$1');
      met.set(cue.word, cue);
      await match.play({ type: 'spell', word, dictated: true });
    }
  }
  await flow.choose('meadow');
  return { flow, met };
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
