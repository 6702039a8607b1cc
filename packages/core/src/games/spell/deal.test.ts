import { expect, test } from 'vitest';
import { testHost, type } from '../../../test/host.ts';
import { spelling, viewOf } from './test/table.ts';

const many = (count: number) => Array.from({ length: count }, (_, index) => `word${index}`);

async function playThrough(flow): Promise<string[]> {
  while (viewOf(flow).cue) await type(flow, viewOf(flow).cue.word);
  return viewOf(flow).results.map(({ word }) => word);
}

test('a list of up to 100 words is one game', async () => {
  expect((await playThrough(await spelling(many(100)))).sort()).toEqual(many(100).sort());
});

test('a longer list is played 20 words at a time, and none repeats until all have come up', async () => {
  const host = testHost();
  const words = [];
  for (let game = 0; game < 6; game++) {
    words.push(...(await playThrough(await spelling(many(120), {}, host))));
  }
  expect(words.sort()).toEqual(many(120).sort());
});

test('there is a key for every accent and mark in the list', async () => {
  const { keys } = viewOf(await spelling(['Éclair', 'don’t', 'yo-yo', 'ice cream']));
  expect(keys).toEqual(["'-é", 'qwertyuiop', 'asdfghjkl', 'zxcvbnm']);
});

test('Korean, whose syllables are put together from several keys, gets none', async () => {
  expect(viewOf(await spelling(['사과'])).keys).toEqual([]);
});

test('a list is spoken in the language that was chosen for the words', async () => {
  expect(viewOf(await spelling(['Hund'])).lang).toBe('en');
  expect(viewOf(await spelling(['Hund'], { 'word-lang': 'de' })).lang).toBe('de');
});
