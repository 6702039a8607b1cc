import fc from 'fast-check';
import { expect, test } from 'vitest';
import { families } from './lexicon.ts';
import { bestLetter } from './look-ahead.ts';

type Words = string[][];

function lostAfter(letter: string, words: Words, letters: string[], lives: number, play): number {
  const rest = letters.filter((other) => other !== letter);
  return [...families(words, letter)].reduce((lost, [places, family]) => {
    const left = places ? lives : lives - 1;
    if (left === 0) return lost + family.length;
    return lost + (family.length === 1 ? 0 : play(family, rest, left));
  }, 0);
}

const bruteForce = (words: Words, letters: string[], lives: number): number =>
  Math.min(...letters.map((letter) => lostAfter(letter, words, letters, lives, bruteForce)));

const guesser = (effort: number) =>
  function play(words: Words, letters: string[], lives: number): number {
    return lostAfter(bestLetter(words, letters, lives, effort), words, letters, lives, play);
  };

const fields = (letters: string) =>
  fc
    .uniqueArray(fc.string({ unit: fc.constantFrom(...letters), minLength: 3, maxLength: 3 }), {
      minLength: 2,
      maxLength: 30,
      size: 'max',
    })
    .map((words) => words.map((word) => [...word]));

test('where it can try every letter, it loses as few words as brute force', () => {
  const optimal = fc.property(fields('abcd'), fc.integer({ min: 1, max: 3 }), (words, lives) => {
    expect(guesser(1e6)(words, [...'abcd'], lives)).toBe(bruteForce(words, [...'abcd'], lives));
  });
  fc.assert(optimal, { seed: 3, numRuns: 200 });
});

test('looking ahead never loses more than the likeliest letter, and sometimes loses fewer', () => {
  const letters = 'abcdefgh';
  const saved = fc
    .sample(fields(letters), { seed: 4, numRuns: 100 })
    .map((words) => guesser(0)(words, [...letters], 2) - guesser(1e6)(words, [...letters], 2));
  expect(Math.min(...saved)).toBe(0);
  expect(Math.max(...saved)).toBeGreaterThan(0);
});
