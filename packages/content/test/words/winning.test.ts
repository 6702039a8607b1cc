import { CATEGORIES, characters, loadGame } from '@parlour/core';
import { createDesk } from '@parlour/core/spell';
import { describe, expect, test } from 'vitest';
import { content } from '../../src/index.ts';
import { canBeWon } from './faults.ts';
import { everyLanguage } from './languages.ts';

const spelling = await loadGame('spell');
const rules = spelling.rules.at(-1);
const levels = spelling.options.find(({ name }) => name === 'level').values;
const inOrder = { shuffle: (items) => [...items] };

/** The keys to press for a word: each character's own, or else its letter's and then its marks'. */
function presses(word, keys, lang) {
  const has = (key) => keys.includes(key);
  return characters(word.toLocaleLowerCase(lang).replaceAll('’', "'").replaceAll('—', '-')).flatMap(
    (character) => {
      if (has(character)) return [character];
      const [letter, ...marks] = character;
      if (marks.length > 0) return [letter, ...marks.map((mark) => `◌${mark}`)].filter(has);
      // A Vietnamese letter and its tone are one code point.
      const tones = keys.filter((key) => key[0] === '◌');
      const pairs = keys.flatMap((key) => tones.map((tone) => [key, tone]));
      return pairs.find(([key, tone]) => (key + tone[1]).normalize('NFC') === character) ?? [];
    },
  );
}

/** Spells a word at a real desk, with only the keys or the jumbled letters that are on screen. */
function canBeSpelt(word, setup) {
  const state = rules.start({ ...setup, words: [{ word }] });
  const view = rules.view(state);
  const desk = createDesk({ getSnapshot: () => ({ view }) }, {}, true);
  const keys = view.cue.tiles ?? [' ', ...view.keys.flatMap(characters)];
  for (const key of presses(word, keys, setup.lang)) desk.write(desk.getSnapshot().text + key);
  const result = rules.step(state, { type: 'spell', word: desk.getSnapshot().text });
  return result.events?.[0].type === 'right';
}

describe.each(everyLanguage)('$name', ({ tag, entries, alphabet }) => {
  test('has no word that cannot be won in Hangman', () => {
    expect(entries.filter(({ word }) => !canBeWon(word, alphabet))).toEqual([]);
  });

  test('has no word that cannot be won in Spelling, at any level', async () => {
    for (const category of CATEGORIES) {
      for (const level of levels) {
        const options = { category, level, 'word-lang': tag };
        const { setup } = await spelling.deal({ options, content, seen: {}, random: inOrder });
        const words = entries.filter((entry) => entry.category === category);
        expect(words.filter(({ word }) => !canBeSpelt(word, setup))).toEqual([]);
      }
    }
  });
});

test('a word cannot be spelt without a key for its accent or its mark', () => {
  const setup = { level: 'type', lang: 'vi', keys: ['mog', 'eâu', '◌\u0301'] };
  expect(['gấu', 'mèo'].map((word) => canBeSpelt(word, setup))).toEqual([true, false]);
});
