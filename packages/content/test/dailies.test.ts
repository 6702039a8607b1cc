import { readFileSync } from 'node:fs';
import { gameIds, loadGame, openFlow } from '@parlour/core';
import { expect, test } from 'vitest';
import { content } from '../src/index.ts';

const golden = ['dailies', 'dailies-ladder'].flatMap((name) =>
  JSON.parse(readFileSync(new URL(`golden/${name}.json`, import.meta.url), 'utf8')),
);

/** The setup that a daily is stored with. */
async function dealt(
  { game, mode, lang, date, options = { mode } },
  medium,
  now = new Date(2027, 0, 1),
) {
  const texts = new Map();
  const store = {
    read: async (key) => texts.get(key),
    update: async (key, change) => void texts.set(key, change(texts.get(key))),
    list: async () => [],
  };
  const clock = { now: () => 0, after: () => () => {}, date: () => now };
  const host = {
    medium,
    content,
    store,
    clock,
    locales: [lang],
    entropy: () => `${Math.random()}`,
  };
  const destination = { to: 'game', game, options, daily: date };
  await (await openFlow(host, { destination, unattended: true })).choose('resign');
  return JSON.parse([...texts].find(([key]) => key.includes('/finished/'))[1]).setup;
}

test.each(golden)('the $mode $game of $date in $lang never changes', async (daily) => {
  expect(await dealt(daily, 'terminal')).toMatchObject(daily.setup);
  expect(await dealt(daily, 'web')).toMatchObject(daily.setup);
});

test.each(gameIds())('every daily of %s has golden dates', async (id) => {
  const pinned = new Set(golden.filter(({ game }) => game === id).map(({ mode }) => mode));
  expect([...pinned]).toEqual(Object.keys((await loadGame(id)).dailies));
});
