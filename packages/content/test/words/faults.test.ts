import { expect, test } from 'vitest';
import { screen } from '../../scripts/blocklist.js';
import { alphabetOf } from '../../src/import/alphabets.ts';
import { canBeWon, givesAway, lettersOf, repeated } from './faults.ts';

test.each([
  ['en', 'cat', 'All cats purr.', true],
  ['en', 'cat', 'It can catch mice.', false],
  ['en', 'polar bear', 'A white bear.', true],
  ['en', 'Portugal', 'They speak Portuguese here.', true],
  ['es', 'limón', 'Con él se hace la limonada.', true],
  ['de', 'Apfel', 'Er steckt im Bratapfel.', true],
  ['tr', 'inek', 'İnekler süt verir.', true],
  ['ru', 'корова', 'Телёнок пьёт молоко коровы.', true],
])('in %s, “%s” is given away by “%s”: %s', (tag, word, hint, verdict) => {
  expect(givesAway({ word, hint }, alphabetOf(tag))).toBe(verdict);
});

test('a word with a letter that the alphabet or the keyboard lacks cannot be won', () => {
  const english = alphabetOf('en');
  expect(canBeWon('Côte d’Ivoire', english)).toBe(true);
  expect(canBeWon('waffle', alphabetOf('tr'))).toBe(false);
  expect(canBeWon('к\u006fшка', alphabetOf('ru'))).toBe(false);
  expect(canBeWon('zebra', { ...english, keyboard: english.keyboard.slice(0, 2) })).toBe(false);
});

test('words that are guessed alike are duplicates', () => {
  const words = ['Papá', 'papa', 'año', 'ano'];
  expect(repeated(words.map((word) => lettersOf(word, alphabetOf('es'))))).toEqual(['papa']);
});

test.each([
  ['en', 'The DRUNKEN class shot guns at Scunthorpe.', ['drunken', 'shot', 'guns']],
  ['es', 'Un martillo, una cerveza y un pedo.', ['cerveza', 'pedo']],
  ['de', 'Der Mörder weint beim Bier.', ['mörder', 'bier']],
  ['fr', 'L’alcool du sanglier.', ['alcool']],
  ['tr', 'İÇKİ içen kanarya', ['içki']],
  ['ru', 'Кровать, водка и какая разница', ['водка', 'какая разница']],
])('the %s blocklist finds unfit words in any case, and spares look-alikes', (tag, text, found) => {
  expect(screen(tag)(text)).toEqual(found);
});

test('a story may kill a dragon, but may not drink to it', () => {
  expect(screen('en', ['everywhere'])('Kill the dragon, then have a beer.')).toEqual(['beer']);
});
