import * as v from 'valibot';
import { expect, test } from 'vitest';
import { seeded } from '../../base/random.ts';
import { deal } from './deal.ts';
import { setupSchema } from './schemas.ts';
import { contentWith, listOf, request } from './test/table.ts';

async function dealMany(count: number, options: object, more: object = {}) {
  const random = seeded('many');
  const setups = [];
  let seen = {};
  while (setups.length < count) {
    const dealt = await deal(request(options, { ...more, seen, random }));
    seen = { ...seen, ...dealt.seen };
    setups.push(v.parse(setupSchema, dealt.setup));
  }
  return { setups, seen, words: setups.map((setup) => setup.word) };
}

test.each([
  ['easy', 10],
  ['normal', 7],
  ['hard', 5],
])('%s gives %i lives', async (difficulty, lives) => {
  expect((await deal(request({ difficulty }))).setup.lives).toBe(lives);
});

test.each([
  ['category', { category: 'animals' }, {}],
  ['list', {}, { list: listOf(['cat', 'dog', 'zebra']) }],
])('no word repeats until its %s is used up, and never twice running', async (_, options, more) => {
  const { words } = await dealMany(30, options, more);
  for (let round = 0; round < 30; round += 3) {
    expect(words.slice(round, round + 3).sort()).toEqual(['cat', 'dog', 'zebra']);
  }
  expect(words.filter((word, index) => word === words[index - 1])).toEqual([]);
});

test('a list of one word plays again and again', async () => {
  expect(await dealMany(2, {}, { list: listOf(['cat']) })).toMatchObject({ words: ['cat', 'cat'] });
});

test('a teacher can turn clues off', async () => {
  expect((await deal(request({}))).setup.clue.kind).toBe('written');
  expect((await deal(request({ 'no-clues': true }))).setup.clue).toBeUndefined();
});

test('a learner’s clue is the translation, unless that would give the word away', async () => {
  const { setups } = await dealMany(3, { category: 'animals', 'word-lang': 'es' });
  expect(Object.fromEntries(setups.map(({ word, clue }) => [word, clue.text]))).toEqual({
    gato: 'cat',
    perro: 'dog',
    zebra: 'en animals clue 2',
  });
});

test('the daily is the word of the date', async () => {
  expect((await deal(request({}, { daily: '2026-03-09' }))).setup).toMatchObject({
    word: 'dog',
    topic: 'animals',
  });
});

test('a friend’s word is tidied', async () => {
  expect((await deal(request({ word: '  Ice   cream ' }))).setup).toMatchObject({
    word: 'Ice cream',
    topic: 'friend',
  });
});

test.each(['', '---', 'r2d2', 'a\u001b[31m', 'a'.repeat(61)])(
  'unusable word %# is refused',
  async (word) => {
    expect((await deal(request({ word }))).refused).toBe('word');
  },
);

test('Evil is dealt at most 200 words, all of one length', async () => {
  const letters = [...'abcdefghijklmnopqrst'];
  const pool = letters.flatMap((a) => letters.flatMap((b) => [`${a}${b}ing`, `${a}${b}ings`]));
  const { setups } = await dealMany(4, { mode: 'evil' }, { content: contentWith(pool) });
  for (const { words } of setups) {
    expect(new Set(words).size).toBe(200);
    expect(new Set(words.map((word) => word.length)).size).toBe(1);
  }
});

test('Evil takes its words from a list, but not phrases', async () => {
  const evil = (words) => deal(request({ mode: 'evil' }, { list: listOf(words) }));
  expect((await evil(['ice cream', 'cat'])).setup.words).toEqual(['cat']);
  expect((await evil(['ice cream'])).refused).toBe('no-single-words');
});
