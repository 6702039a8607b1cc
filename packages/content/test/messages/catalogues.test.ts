import { describe, expect, test } from 'vitest';
import { screen } from '../../scripts/blocklist.js';
import { filesIn, languageTags, readJson } from '../../scripts/data.js';
import { catalogueFaults, proseOf } from './compare.ts';

const areasOf = (tag) => filesIn(tag, 'messages');
const read = (tag, area) => (areasOf(tag).includes(area) ? readJson(tag, 'messages', area) : {});

// A new game plays in English until it is translated. Once any language has it, all must.
const translated = languageTags().flatMap((tag) => (tag === 'en' ? [] : areasOf(tag)));

describe.each(languageTags().filter((tag) => areasOf(tag).length > 0))('%s', (tag) => {
  const unfitIn = screen(tag, ['everywhere']);

  describe.each([...new Set([...translated, ...areasOf(tag)])])('%s', (area) => {
    test('has the messages, values and branches of English, and its own plural forms', () => {
      expect(catalogueFaults(read('en', area), read(tag, area), tag)).toEqual([]);
    });

    test('says nothing on the blocklist', () => {
      const found = Object.entries(read(tag, area)).flatMap(([id, message]) =>
        unfitIn(proseOf(message)).map((word) => `${id}: ${word}`),
      );
      expect(found).toEqual([]);
    });
  });
});

describe('the comparison', () => {
  const lives = '{n, plural, one {# life} other {# lives}}';
  const hero = '{hero, select, knight {Sir {name}} other {{name}}}';

  test.each([
    ['de', 'Hello', undefined, ['is missing']],
    ['de', 'Hello', ' ', ['is missing']],
    ['de', undefined, 'Hallo', ['is not in English']],
    ['de', 'Hi {name}', 'Hallo {Name}', ['lacks {name}', 'adds {Name}']],
    ['de', 'Hi {name}', "Hallo '{name}'", ['lacks {name}']],
    ['de', hero, '{hero, select, knight {Ritter} other {Held}}', ['lacks {name}']],
    ['de', hero, '{hero, select, other {{name}}}', ['lacks the branch “knight” of {hero}']],
    [
      'ru',
      lives,
      '{n, plural, one {#} few {#} other {#}}',
      ['lacks the plural form “many” of {n}'],
    ],
    ['fr', lives, '{n, plural, =1 {#} other {#}}', ['lacks the plural form “one” of {n}']],
    [
      'es',
      lives,
      '{n, plural, one {#} few {#} other {#}}',
      ['has the plural form “few”, which the language lacks'],
    ],
    ['de', lives, '{n, plural, other {# Punkte}}', ['lacks the plural form “one” of {n}']],
    ['ru', lives, '{n, plural, =0 {Чисто} other {Грязно}}', []],
    ['tr', lives, '{n} can', []],
    ['ru', 'Lives: {n}', '{n, plural, one {#} few {#} many {#} other {#}}', []],
  ])('in %s, of “%s” with “%s”, finds %j', (tag, english, translation, faults) => {
    expect(catalogueFaults({ id: english }, { id: translation }, tag)).toEqual(
      faults.map((fault) => `id ${fault}`),
    );
  });

  test('screens what is inside the branches, but not their names', () => {
    const prose = proseOf('{wine, select, rum {A beer!} other {Milk.}}');
    expect(screen('en', ['everywhere'])(prose)).toEqual(['beer']);
  });
});
