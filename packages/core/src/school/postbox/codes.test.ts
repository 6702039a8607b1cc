import { expect, test } from 'vitest';
import { cardFor, cardLink, classIdOf, newClassKey, readCard, readClassKey } from './codes.ts';
import { looksLikeCard, looksLikeClassKey } from './looks.ts';

const key = newClassKey({ random: (length) => Uint8Array.from({ length }, (_, n) => n * 37) });
const card = cardFor(key, 'ana');
const SITE = 'https://school.example/Games/';
const link = cardLink(SITE, card);

test('a key is nine groups of four, and reads back however it is typed', () => {
  expect(key).toMatch(/^KEY1(-[A-Z\d]{4}){8}$/);
  for (const typed of [
    key.toLowerCase(),
    key.replaceAll('-', ' '),
    key.replaceAll('-', '–'),
    key.replaceAll('0', 'O').replaceAll('L', 'I').replaceAll('8', 'B').replace('KEY1', 'keyl'),
    ` ${key}.\n`,
  ]) {
    expect(readClassKey(typed)).toBe(key);
    expect(looksLikeClassKey(typed)).toBe(true);
  }
  expect(readClassKey(key.slice(5))).toBe(key);
  expect(readClassKey(`Class key: ${key}`)).toBe(key);
});

test('any one wrong, swapped or missing character of a key is caught', () => {
  const own = [...key.slice(5).replaceAll('-', '')];
  for (const [at, right] of own.entries()) {
    for (const wrong of 'QPZRY9X8GF2TVDW0S3JN54KHCE6MUA7L'.replace(right, ''))
      expect(readClassKey(own.with(at, wrong).join('')).refused).toBe('mistyped-key');
    const next = own[at + 1] ?? right;
    if (next !== right)
      expect(readClassKey(own.toSpliced(at, 2, next, right).join('')).refused).toBe('mistyped-key');
    expect(readClassKey(`KEY1${own.toSpliced(at, 1).join('')}`).refused).toBe('not-a-key');
  }
});

test('a card’s link is short, and all of its secret is in the fragment', () => {
  expect(link).toMatch(/^https:\/\/school\.example\/Games\/#card1[a-z\d]{58}$/);
  expect(card.classId).toBe(classIdOf(key));
  expect(cardFor(key, 'ben').id).not.toBe(card.id);
});

test.each([
  ['as it is', link],
  ['with a tracker', `${link}&fbclid=x`],
  ['with a tracker before it', link.replace('#', '?fbclid=x#')],
  ['in a sentence', `Here is Ana’s card 1: <${link}>. love Mum`],
  ['with words straight after', `${link}loveMum`],
  ['wrapped', `${link.slice(0, 60)}\r\n> ${link.slice(60)}`],
  ['with its # escaped', link.replace('#', '%23')],
])('a card opens %s', (_, text) => {
  expect(looksLikeCard(text)).toBe(true);
  expect(readCard(text)).toEqual({ card, site: SITE });
});

test('a card that is not whole says what is wrong with it', () => {
  expect(readCard(card.code.toUpperCase())).toEqual({ card });
  expect(readCard(link.slice(0, -1)).refused).toBe('cut-off');
  expect(readCard(link.replace(/.$/, (last) => (last === 'q' ? 'p' : 'q'))).refused).toBe(
    'altered',
  );
  expect(readCard(key).refused).toBe('not-a-card');
  expect([looksLikeCard('P1.card1abc'), looksLikeClassKey('keyboard')]).toEqual([false, false]);
});
