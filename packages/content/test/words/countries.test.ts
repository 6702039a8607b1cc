import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import { excused, languages } from './languages.ts';

const require = createRequire(import.meta.url);
const { territoryContainment } =
  require('cldr-core/supplemental/territoryContainment.json').supplemental;

/** CLDR abbreviates, and adds other names in brackets, and a word to guess does neither. */
const inFull = (name) =>
  name
    .replace(/ \(.*\)/, '')
    .replace('&', 'and')
    .replace('St.', 'Saint')
    .replace('о-ва', 'Острова');

/** The countries that go by neither their CLDR name nor one of its short or variant forms. */
function unknownToCldr(tag, countries) {
  const { territories } = require(`cldr-localenames-full/main/${tag}/territories.json`).main[tag]
    .localeDisplayNames;
  const namesOf = (code) =>
    ['', '-alt-short', '-alt-variant'].map((form) => {
      const name = territories[code + form];
      return name && inFull(name);
    });
  return countries
    .filter(({ key, word }) => !namesOf(key).includes(inFull(word)))
    .map(({ word }) => word);
}

describe.each(languages)('$name', ({ tag, entries }) => {
  const countries = entries.filter(({ category }) => category === 'countries');

  test('has every member of the United Nations, and no other country', () => {
    expect(countries.map(({ key }) => key).sort()).toEqual(
      territoryContainment.UN._contains.toSorted(),
    );
  });

  test('names its countries as Unicode CLDR does', () => {
    expect(unknownToCldr(tag, countries).sort()).toEqual(excused(tag, 'cldr'));
  });
});

test('a misspelt name is caught, and so is the name of another country', () => {
  const countries = [
    { key: 'AT', word: 'Australien' },
    { key: 'EG', word: 'Egypten' },
    { key: 'FR', word: 'Frankreich' },
  ];
  expect(unknownToCldr('de', countries)).toEqual(['Australien', 'Egypten']);
});
