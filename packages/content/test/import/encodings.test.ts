import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { doubtsOf, entriesOf, read, skipsOf } from './reading.ts';

const UNICODE = ['utf8', 'utf16le', 'utf16be', 'utf32le', 'utf32be'];

test.each(UNICODE.flatMap((encoding) => [true, false].map((addBOM) => [encoding, addBOM])))(
  'reads %s, with a byte order mark: %s',
  async (encoding, addBOM) => {
    for (const words of [
      ['café', 'otter'],
      ['выдра', 'ёж'],
      ['кот'],
      ['שלום', 'ים'],
      ['ねこ', 'いぬ'],
    ]) {
      expect(entriesOf(await read(iconv.encode(words.join('\r\n'), encoding, { addBOM })))).toEqual(
        words,
      );
    }
  },
);

test.each([
  ['win1252', 'otter café'],
  ['win1252', 'cœur l’été garçon'],
  ['win1252', 'Fußball Bär Öl'],
  ['win1252', 'niño perro año'],
  ['win1252', 'blåbær øl sjø'],
  ['win1252', 'maçã pão'],
  ['win1250', 'żółw gęś łoś'],
  ['win1250', 'kůň řeka žába'],
  ['iso88592', 'żółw gęś wąż'],
  ['win1251', 'кот дом'],
  ['win1251', 'КОШКА СОБАКА'],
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
])('a short list in %s is read as spelt: %s', async (encoding, text) => {
  const words = text.split(' ');
  expect(entriesOf(await read(iconv.encode(words.join('\r\n'), encoding)))).toEqual(words);
});

test('when two encodings both make sense, a doubt shows both readings', async () => {
  const { doubts } = await read(iconv.encode('pelikan\nsøt', 'win1252'));
  expect(doubts).toEqual([{ id: 'lists.doubt.encoding', values: { read: 'søt', other: 'sřt' } }]);
});

test('a line in an old encoding does not spoil the UTF-8 around it', async () => {
  const bytes = Buffer.concat([Buffer.from('żółw\nZürich\n'), iconv.encode('café\n', 'win1252')]);
  expect(entriesOf(await read(bytes))).toEqual(['żółw', 'Zürich', 'café']);
});

test('UTF-8 that was once opened as Windows-1252 is mended, and says so', async () => {
  const list = await read('cafÃ©\nlâ€™eau\nZÃ¼rich');
  expect([entriesOf(list), doubtsOf(list)]).toEqual([['café', 'l’eau', 'Zürich'], ['mended']]);
});

test('a letter that was lost before the file was saved skips its word', async () => {
  expect(skipsOf(await read(Buffer.from('otter\ncaf\ufffd')))).toEqual(['2 unreadable']);
});
