import { isRefusal } from '@parlour/core';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { content } from '../../src/index.ts';
import { doubtsOf, entriesOf, read, refusalOf, skipsOf } from './reading.ts';

const UNICODE = ['utf8', 'utf16le', 'utf16be', 'utf32le', 'utf32be'];

const saved = (text: string, encoding: string, addBOM = false) =>
  new Uint8Array(iconv.encode(text.replaceAll(' ', '\r\n'), encoding, { addBOM }));
const readAs = (data: Uint8Array, encoding: string) =>
  content.readList({ name: 'list.txt', data, encoding }, 'en');

test.each(UNICODE)('%s is read with no doubt', async (encoding) => {
  const marked = ['кот', 'ねこ いぬ'].map((text) => [text, true] as const);
  const either = ['café otter', 'выдра ёж', 'שלום ים'].flatMap((text) =>
    [true, false].map((mark) => [text, mark] as const),
  );
  for (const [text, mark] of [...marked, ...either]) {
    const list = await read(saved(text, encoding, mark));
    expect([entriesOf(list), list.doubts, list.encoding]).toEqual([text.split(' '), [], undefined]);
  }
});

test.each([
  ['win1252', 'otter café'],
  ['win1252', 'cœur l’été garçon'],
  ['win1252', 'Fußball Bär Öl'],
  ['win1252', 'blåbær øl sjø'],
  ['win1252', 'maçã pão'],
  ['win1250', 'żółw gęś łoś'],
  ['win1250', 'kůň řeka žába'],
  ['iso88592', 'żółw gęś wąż'],
  ['win1251', 'кот дом'],
  ['win1251', 'їжак кіт'],
  ['koi8-r', 'кошка собака'],
  ['koi8-r', 'Москва Киев'],
  ['cp866', 'кошка собака'],
  ['win1253', 'γάτα σκύλος'],
  ['win1254', 'kuş ağaç ışık'],
  ['win1254', 'kedi balık'],
  ['win1255', 'שלום כלב חתול'],
  ['win1256', 'قطة كلب مدرسة'],
  ['macroman', 'café Zürich'],
  ['macroman', 'Bär Tür Fußball'],
  ['macroman', 'niño camión'],
  ['cp850', 'Bär Tür Fußball'],
  ['cp949', '고양이 강아지 학교 사과'],
  ['cp874', 'แมว สุนัข โรงเรียน ปลา'],
  ['shiftjis', 'ねこ いぬ さかな'],
])('a list in %s is read as spelt, with a doubt: %s', async (encoding, text) => {
  const list = await read(saved(text, encoding));
  expect([entriesOf(list), doubtsOf(list)]).toEqual([text.split(' '), ['encoding']]);
});

describe('a guess at an encoding', () => {
  test('is named, with the words that it gave', async () => {
    const list = await read(saved('otter Bär Fußball', 'win1252'));
    expect([list.encoding, list.doubts[0].values]).toEqual([
      'windows-1252',
      { encoding: 'windows-1252', read: 'Bär, Fußball' },
    ]);
  });

  test('is named when it gives no word', async () => {
    const { code, text } = await refusalOf(saved('Bär2 Tür3 Fußball4', 'win1252'));
    expect([code, text]).toEqual(['no-words', expect.stringContaining('windows-1252')]);
  });

  test.each([
    ['win1252', 'niño perro año', 'niño'],
    ['win1251', 'КОШКА СОБАКА', 'КОШКА'],
    ['win1254', 'üzüm kuş', 'üzüm, kuş'],
  ])('can be put right by its label, in %s: %s', async (encoding, text, start) => {
    const data = saved(text, encoding);
    const { encoding: guess, encodings } = await read(data);
    expect(encodings.map(({ name }) => name)).toContain(guess);
    expect(new Set(encodings.map(({ label }) => label)).size).toBe(encodings.length);
    const { name } = encodings.find(({ label }) => label.startsWith(start));
    const list = await readAs(data, name);
    expect([entriesOf(list), list.doubts, list.encoding]).toEqual([text.split(' '), [], name]);
  });
});

test('after a wrong choice, UTF-8 is on offer', async () => {
  const { encodings } = await readAs(Buffer.from('otter\nżółw'), 'KOI8-R');
  expect(encodings).toContainEqual({ name: 'utf-8', label: 'żółw' });
});

test.each(['klingon', ''])('an unknown encoding is refused by name: "%s"', async (name) => {
  const result = await readAs(Buffer.from('otter'), name);
  expect(isRefusal(result) && result.message).toEqual({
    id: 'lists.refused.encoding',
    values: { encoding: name },
  });
});

test.each(['BMW Škoda', 'OTTO ANNA', 'otter vole\x1a'])(
  'text that looks a little like another kind of file is still read: %j',
  async (text) => {
    expect(entriesOf(await read(saved(text, 'utf8')))).toEqual(text.match(/\p{L}+/gu));
  },
);

test('a line in an old encoding is skipped, and does not spoil the UTF-8 around it', async () => {
  const list = await read(Buffer.concat([Buffer.from('żółw\nZürich\n'), saved('café', 'win1252')]));
  expect([entriesOf(list), skipsOf(list)]).toEqual([['żółw', 'Zürich'], ['3 unreadable']]);
});

test('UTF-8 that was once opened as Windows-1252 is mended, and says so', async () => {
  const list = await read('cafÃ©\nlâ€™eau\nZÃ¼rich');
  expect([entriesOf(list), doubtsOf(list)]).toEqual([['café', 'l’eau', 'Zürich'], ['mended']]);
});

test('a letter that was lost before the file was saved skips its word', async () => {
  expect(skipsOf(await read(Buffer.from('otter\ncaf\ufffd')))).toEqual(['2 unreadable']);
});

test.each(['utf8', 'utf16le', 'utf16be'])('a long export in %s comes back whole', async (name) => {
  // Its first letter beyond ASCII comes late, and others straddle the pieces that are decoded.
  const text = JSON.stringify({ moves: 'e'.repeat(300_000), name: 'José 小明🐭'.repeat(30_000) });
  for (const addBOM of [true, false]) {
    const bytes = new Uint8Array(iconv.encode(text, name, { addBOM }));
    expect((await content.decodeText(bytes)) === text).toBe(true);
  }
});
