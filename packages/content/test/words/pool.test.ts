import { cuss } from 'cuss';
import { expect, test } from 'vitest';
import { content } from '../../src/index.ts';
import { everyLanguage } from './languages.ts';

const pool = await content.pool('en');
const inPool = (words) => words.split(' ').filter((word) => pool.includes(word));

test('English pools at least 5,000 different lower-case words', () => {
  expect(pool.length).toBeGreaterThanOrEqual(5000);
  expect(new Set(pool).size).toBe(pool.length);
  expect(pool.filter((word) => !/^[a-z]{3,12}$/.test(word))).toEqual([]);
});

test('the pool has everyday words, those that look like inflections among them', () => {
  const everyday = 'house friend kitten rainbow giraffe evening thing forest seed family';
  expect(inPool(everyday).join(' ')).toBe(everyday);
});

test('the pool leaves out inflections and jargon', () => {
  expect(inPool('houses jumped baking hopping slowly bigger went subroutine')).toEqual([]);
});

test('the pool leaves out violence, death, drink, drugs, sex and slurs', () => {
  expect(inPool('murder gun killer dead corpse beer wine heroin sexy rape moron')).toEqual([]);
});

test('a blocklist that had no part in the screening finds nothing either', () => {
  // It rates jig (the dance) as surely profane.
  expect(pool.filter((word) => cuss[word] === 2)).toEqual(['jig']);
});

test.each(everyLanguage.slice(1))(
  '$name pools the single words of its categories',
  async (language) => {
    const { tag, entries } = language;
    const single = entries.filter(({ word }) => !/[ ’׳.-]/.test(word));
    const words = await content.pool(tag);
    expect(new Set(words)).toEqual(new Set(single.map(({ word }) => word)));
    expect(new Set(words).size).toBe(words.length);
  },
);

test('a pool keeps the capitals that its words are spelt with', async () => {
  expect(await content.pool('de')).toContain('Handtuch');
});
