import { readFileSync } from 'node:fs';
import { MAX_LIST_BYTES } from '@parlour/core';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { content } from '../../src/index.ts';
import { doubtsOf, entriesOf, manyWords, read, refusalOf, skipsOf } from './reading.ts';

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const zip = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])), {
    level: 1,
  });
const workbook = (rows: string, strings = '', styles = '') =>
  zip({
    'xl/styles.xml': `<styleSheet>${styles}</styleSheet>`,
    'xl/workbook.xml': '<workbook><sheets><sheet name="One"/></sheets></workbook>',
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
    'xl/sharedStrings.xml': `<sst>${strings}</sst>`,
  });

describe('a workbook', () => {
  test('gives the sheet with the words, its row numbers, and the names of the others', async () => {
    const list = await read(fixture('three-sheets.xlsx'));
    expect(entriesOf(list)).toEqual([
      'otter = Swims on its back',
      'café = Coffee & cake',
      'TRUE = Not false',
    ]);
    expect(skipsOf(list)).toEqual(['8 no-letters']);
    expect(list.doubts).toEqual([
      { id: 'lists.doubt.sheets', values: { sheet: 'Week 12', others: ['Read me', 'Week 13'] } },
    ]);
  });

  test('gives the sheet that is asked for, or names those that it has', async () => {
    const withSheet = (sheet) =>
      content.readList({ name: '', data: fixture('three-sheets.xlsx'), sheet }, 'en');
    const list = await withSheet('week 13');
    expect([list.sheets, doubtsOf(list)]).toEqual([
      { chosen: 'Week 13', offered: ['Read me', 'Week 12', 'Week 13'] },
      [],
    ]);
    expect((await withSheet('Week 14')).message.values.others).toHaveLength(3);
  });

  test('names its errors, its dates and its hidden rows', async () => {
    const row = (word, cell, more = '') => `<row${more}><c t="str"><v>${word}</v></c>${cell}</row>`;
    const text = (value) => `<c t="str"><v>${value}</v></c>`;
    const rows = [
      row('Word', text('Clue')),
      row('ant', '<c t="e"><v>#REF!</v></c>'),
      row('bee', text('Buzzes'), ' hidden="1"'),
      row('Christmas', '<c s="1"><v>46381</v></c>'),
      row('dozen', '<c s="0"><v>12</v></c>'),
    ];
    const styles =
      '<numFmts><numFmt numFmtId="164" formatCode="d\\-mmm"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs>';
    const list = await read(workbook(rows.join(''), '', styles));
    expect([entriesOf(list), skipsOf(list), doubtsOf(list)]).toEqual([
      ['ant', 'Christmas = 2026-12-25', 'dozen = 12'],
      ['3 hidden'],
      ['error-cell', 'date-cell'],
    ]);
  });

  test('may hold inline text, formulas and readings of how a word is said', async () => {
    const rows =
      '<x:row><x:c t="inlineStr"><x:is><x:t>otter</x:t></x:is></x:c></x:row>' +
      '<row><c t="str"><f>LOWER("BEE")</f><v>bee</v></c></row><row><c t="s"><v>0</v></c></row>';
    const list = await read(
      workbook(rows, '<si><r><t>ca</t></r><r><t>t_x000D_</t></r><rPh><t>kat</t></rPh></si>'),
    );
    expect(entriesOf(list)).toEqual(['otter', 'bee', 'cat']);
  });

  test('costs nothing for the empty cells before a stray one in its far corner', async () => {
    const row = (column, line, text) =>
      `<row r="${line}"><c r="${column}${line}" t="str"><v>${text}</v></c></row>`;
    const list = await read(workbook(row('A', 1, 'otter') + row('XFD', 1_048_576, '42')));
    expect([entriesOf(list), skipsOf(list)]).toEqual([['otter'], ['1048576 no-letters']]);
  });

  test('gives a sheet that shows before one that is hidden', async () => {
    const sheet = (word) => `<worksheet><row><c t="str"><v>${word}</v></c></row></worksheet>`;
    const bytes = zip({
      'xl/workbook.xml':
        '<workbook><sheet name="Old" state="hidden"/><sheet name="New"/></workbook>',
      'xl/worksheets/sheet1.xml': sheet('heron'),
      'xl/worksheets/sheet2.xml': sheet('otter'),
    });
    expect(entriesOf(await read(bytes))).toEqual(['otter']);
  });

  test('that unpacks to over 32 MB is refused, even if it lies about its size', async () => {
    const bomb = Buffer.from(workbook(' '.repeat(MAX_LIST_BYTES + 1)));
    expect((await refusalOf(bomb)).code).toBe('too-big');
    const name = 'xl/worksheets/sheet1.xml';
    bomb.writeUInt32LE(100, bomb.indexOf(name) - 8);
    bomb.writeUInt32LE(100, bomb.lastIndexOf(name) - 22);
    expect((await refusalOf(bomb)).code).toBe('too-big');
  });

  test('cannot multiply one long string without bound', async () => {
    const rows = '<row><c t="s"><v>0</v></c></row>'.repeat(1000);
    expect((await refusalOf(workbook(rows, `<si><t>${'a'.repeat(100_000)}</t></si>`))).code).toBe(
      'too-big',
    );
  });

  test('that is cut short is refused', async () => {
    expect((await refusalOf(fixture('three-sheets.xlsx').subarray(0, 3000))).code).toBe('damaged');
  });
});

describe('KVTML', () => {
  const entry = (sides: string) =>
    `<kvtml version="2.0"><entries>\n<entry id="0">${sides}</entry></entries></kvtml>`;

  test('takes a translation as the clue, and leaves conjugations out', async () => {
    const forms = '<conjugation><tense>past</tense><text>swam</text></conjugation>';
    const sides = `<translation id="0"><text><![CDATA[swim]]></text>${forms}</translation><translation id="1"><text>nager &amp; plonger</text></translation><translation id="2"/>`;
    expect(entriesOf(await read(entry(sides)))).toEqual(['swim = nager & plonger']);
  });

  test('gives its title, and the line of a skipped entry', async () => {
    const list = await read('<kvtml title="Pets">\n<e><o>word</o></e>\n<e><o>42</o></e></kvtml>');
    expect([list.name, entriesOf(list), skipsOf(list)]).toEqual([
      'Pets',
      ['word'],
      ['3 no-letters'],
    ]);
  });

  test('is read in the encoding that it declares', async () => {
    const xml = '<?xml version="1.0" encoding="ISO-8859-2"?><kvtml><e><o>\xe8aj</o></e></kvtml>';
    expect(entriesOf(await read(Buffer.from(xml, 'latin1')))).toEqual(['čaj']);
  });

  test.each(['<!ENTITY a SYSTEM "clean.txt">', '<!ENTITY b "ha"><!ENTITY a "&b;&b;">'])(
    'never expands %s',
    async (entities) => {
      expect(
        (await refusalOf(`<!DOCTYPE kvtml [${entities}]><kvtml><e><o>&a;</o></e></kvtml>`)).code,
      ).toBe('entities');
    },
  );

  test.each([
    '<kvtml><e><o>otter</o></e><e><o>bad',
    '<kvtml><e><o>otter</e></kvtml>',
    `<kvtml>${'<e>'.repeat(1000)}`,
  ])('that is broken is refused, not half read (%#)', async (xml) =>
    expect((await refusalOf(xml)).code).toBe('damaged'),
  );
});

test.each([
  ['docx', zip({ 'word/document.xml': '<w/>' })],
  [
    '.ods',
    zipSync({
      mimetype: [strToU8('application/vnd.oasis.opendocument.spreadsheet'), { level: 0 }],
    }),
  ],
  ['Anki', zip({ 'collection.anki2': '' })],
  ['archive', zip({ 'words.txt': 'otter' })],
  ['PDF', Buffer.from('%PDF-1.7\notter')],
  ['.xls', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['picture', Buffer.from('89504e470d0a1a0a', 'hex')],
  ['picture', Buffer.from('ffd8ffe0', 'hex')],
  ['RTF', Buffer.from('{\\rtf1\\ansi\notter\n}')],
  ['HTML', Buffer.from('<!DOCTYPE html>\notter')],
  ['JSON', Buffer.from('["otter",\n"bee"]')],
  ['not text', Uint8Array.from({ length: 999 }, (_, at) => at * at * 7 + at)],
])('another kind of file is refused by name: %s', async (name, bytes) => {
  expect((await refusalOf(bytes, 'words.txt')).text).toContain(name);
});

describe('a long list', () => {
  test('comes through whole, while the event loop turns and progress rises to 1', async () => {
    const words = ['name', ...manyWords(200_000), 'word', 'words', 'hint'];
    const shares: number[] = [];
    let turns = 0;
    const timer = setInterval(() => turns++, 0);
    const list = await content.readList({ name: '', data: words.join('\n') }, 'en', (done) =>
      shares.push(done),
    );
    clearInterval(timer);
    expect(entriesOf(list).join()).toBe(words.join());
    expect(turns).toBeGreaterThan(0);
    expect(shares.length).toBeGreaterThan(1);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBe(1);
  });

  test('may have a million words, and no more', async () => {
    const text = `Words:\n${manyWords(1_000_000).join('\n')}`;
    expect((await read(text)).words).toHaveLength(1_000_000);
    expect((await refusalOf(`${text}\notter`)).text).toContain('1,000,000 words');
  });

  test('may not be over 32 MB', async () => {
    expect((await refusalOf(new Uint8Array(MAX_LIST_BYTES + 1))).text).toContain('32 MB');
  });

  test('has an overlong clue cut, and says so', async () => {
    const list = await read(`otter - ${'swims '.repeat(100)}`);
    expect([list.words[0].hint.length, doubtsOf(list)]).toEqual([300, ['long-clue']]);
  });
});
