import fc from 'fast-check';
import { expect, test } from 'vitest';
import { slipKinds } from './slips.ts';

const pairs = (text) => text.split(', ').map((pair) => pair.split(' '));

test.each([
  ['double', 'getting geting, until untill, necessary neccesary, rabbit rabit, hoping hopping'],
  ['silent', 'knock nock, write rite, lamb lam, island iland, listen lisen, have hav, walk wak'],
  ['silent', 'guard gard, when wen, different diffrent, science sience, would woud, sign sin'],
  ['swap', 'bird brid, friend freind, receive recieve, the teh, from form'],
  ['vowel', 'rain rane, cake caik, night nite, said sed, bird burd, separate seperate, saw sor'],
  ['ending', 'station stashun, jumped jumpt, making makeing, cries crys, possible possable'],
  ['ending', 'happily happyly, famous famus, picture piccher, doctor docter'],
  ['apostrophe', "don't dont, don't do'nt, cats cat's, didn’t didnt"],
  ['accent', 'café cafe'],
  ['other', 'cat dog, cat cap, elephant xyz, bed bet, sing sin, went whent, jump jup, ship sip'],
])('English slips of the kind %s', (kind, examples) => {
  const found = pairs(examples).map(([word, typed]) => [typed, slipKinds(word, typed, 'en-GB')]);
  expect(found).toEqual(pairs(examples).map(([, typed]) => [typed, [kind]]));
});

test.each([
  ['de', 'Kartoffel', 'kartofel', 'double'],
  ['de', 'Bär', 'Baer', 'accent'],
  ['fr', 'éléphant', 'elephant', 'accent'],
  ['fr', "aujourd'hui", 'aujourdhui', 'apostrophe'],
  ['pl', 'żółw', 'zolw', 'accent'],
  ['es', 'perro', 'prero', 'swap'],
  ['ru', 'корова', 'карова', 'vowel'],
  ['ru', 'класс', 'клас', 'double'],
  ['ru', 'чай', 'чан', 'other'],
  ['ar', 'كتاب', 'كاتب', 'swap'],
  ['de', 'Knie', 'nie', 'other'],
])('in %s, %s typed as %s is %s', (lang, word, typed, kind) => {
  expect(slipKinds(word, typed, lang)).toEqual([kind]);
});

test('a word that sounds the same is named before anything else', () => {
  expect(slipKinds('their', 'There', 'en', ['there'])).toEqual(['sound-alike']);
  expect(slipKinds('knight', 'night', 'en', ['night'])).toEqual(['sound-alike', 'silent']);
  expect(slipKinds("it's", 'its', 'en', ['its'])).toEqual(['apostrophe', 'sound-alike']);
});

test('a try may have several kinds', () => {
  expect(slipKinds('knitting', 'niting', 'en')).toEqual(['silent', 'double']);
  expect(slipKinds('table', 'tabel', 'en')).toEqual(['ending', 'swap']);
  expect(slipKinds('rabbit', 'rabid', 'en')).toEqual(['double', 'other']);
});

test('a right try and a pass have no kind, and every other try has one', () => {
  expect(slipKinds('otter', 'OTTER', 'en')).toEqual([]);
  expect(slipKinds('otter', '', 'en')).toEqual([]);
  const text = fc.stringMatching(/^[aeilnst']{0,11}[aest]$/);
  fc.assert(
    fc.property(
      text,
      text,
      (word, typed) => word === typed || slipKinds(word, typed, 'en').length > 0,
    ),
    { seed: 1 },
  );
});
