import { expect, test } from 'vitest';
import { speller } from './dictionaries.ts';
import { excused, languages } from './languages.ts';

// Each comes with a common slip, to show that its dictionary does not pass everything.
test.each([
  ['en', 'brocolli'],
  ['es', 'murcielago'],
  ['de', 'Eichhörnschen'],
  ['fr', 'giraffe'],
  ['tr', 'şemşiye'],
  ['ru', 'карова'],
])(
  'the %s dictionary knows every animal, food and object, but not “%s”',
  (tag, slip) => {
    const isKnown = speller(tag);
    const unknown = languages
      .find((language) => language.tag === tag)
      .entries.filter(({ category, word }) => category !== 'countries' && !isKnown(word))
      .map(({ word }) => word);

    expect(isKnown(slip)).toBe(false);
    expect(unknown.sort()).toEqual(excused(tag, 'spelling'));
  },
  120_000,
);
