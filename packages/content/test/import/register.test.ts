import { readFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { content } from '../../src/index.ts';

const read = (data) => content.readRegister({ name: 'register.csv', data });
const said = async (data) =>
  (await read(data)).pupils.map(({ name, group }) => (group ? `${name}/${group}` : name)).join('|');

test.each([
  ['Ana\n\nMary-Jane O’Neil \r\n小明\n', 'Ana|Mary-Jane O’Neil|小明'],
  ['Class 3B\n1. Ana\n2. Ben', 'Ana|Ben'],
  ['Pupil 1\nPupil 2', 'Pupil 1|Pupil 2'],
  ['1\n2\n3', '1|2|3'],
  ['Ana, Ben, Cy', 'Ana|Ben|Cy'],
  ['Smith, John\nde la Cruz, Ana', 'John Smith|Ana de la Cruz'],
  ['Ana, Red\nBen, Blue', 'Ana/Red|Ben/Blue'],
  ['Ana - Owls\nBen - Owls\nCy', 'Ana/Owls|Ben/Owls|Cy'],
  ['Owls:\nAna\nBen\n\nFoxes: Cy, Di', 'Ana/Owls|Ben/Owls|Cy/Foxes|Di/Foxes'],
  ['1\tAna\tLee\tF\t01/02/2019\n2\tBen\tOkoro\tM\t03/04/2019', 'Ana Lee|Ben Okoro'],
  ['name,group\nAna,1\nBen,2\nCy,', 'Ana/1|Ben/2|Cy'],
  ['Name\nSmith, John\nAna', 'John Smith|Ana'],
  ['Student,Year Group,Reg Group\n"Lee, Ana",3,3B', 'Ana Lee'],
  ['Surname Forename,Parent name\n"Lee, Ana",Mrs Lee', 'Ana Lee'],
  [
    'UPN,Legal Surname,Legal Forename,Preferred Forename,Spelling group\nA1,Lee,Anastasia,Ana,Red\nA2,Okoro,Ben,,Blue',
    'Ana Lee/Red|Ben Okoro/Blue',
  ],
  ['sep=;\nName;Vorname;Klasse\nMüller;Jörg;3b', 'Jörg Müller'],
  ['Apellidos;Nombre\nGarcía López;José', 'José García López'],
  ['Full name,First name\nAna Lee,Ana', 'Ana Lee'],
  ['Фамилия\tИмя\nИванова\tОля', 'Оля Иванова'],
  ['"Name (Surname, Forename)",Class\n"Lee, Ana",3B', 'Ana Lee'],
  ['First Name [Required],Last Name [Required],Org Unit\nAna,Lee,/Pupils', 'Ana Lee'],
  ['Surname Forename,Reg\nDE LA CRUZ Zoé Mae,3B\nLee Ana,3B', 'Zoé Mae DE LA CRUZ|Ana Lee'],
  ['Legal Surname,Legal Forename,Surname,Forename\nSmith,Benjamin,Okoro,Ben', 'Ben Okoro'],
  ['id,surname,forename,legal_surname,legal_forename\nA2,Okoro,Ben,Smith,Benjamin', 'Ben Okoro'],
  [
    'Name,Preferred Name\n"Lee, Anastasia",Ana\nBenjamin Okoro,Ben\nCy Wood,',
    'Ana Lee|Ben Okoro|Cy Wood',
  ],
  [
    'Student,Legal First Name,Legal Last Name,Preferred First Name\nLee Ana,Anastasia,Lee,Ana',
    'Ana Lee',
  ],
  ['Student Name,Year\n"King, Martin, Jr.",3', 'Martin King Jr.'],
  ['Last Name,First Name,Week 1\nDate,,12 Jan\nPoints,,10\nLee,Ana,8', 'Ana Lee'],
  ['Spelling,,,12 Jan\nOPEN CLASSROOM,,,10\nClass average,,,7\nLee,Ana,a@b.example,8', 'Ana Lee'],
  ['role,givenName,familyName\nteacher,Jo,Hill\nstudent,Ana,Lee', 'Ana Lee'],
  ['Pupil,Contact,UPN\nAna Lee,Jo,A1\nAna Lee,Tom,A1\nAna Lee,Al,A2', 'Ana Lee|Ana Lee'],
  ['Oak Primary School\nAna\nBen', 'Ana|Ben'],
  ['Owls in spring\n\nAna,Red\nBen,Blue', 'Ana/Red|Ben/Blue'],
  ['```csv\nRed,Ana Lee\nBlue,Ben Okoro\n```', 'Ana Lee/Red|Ben Okoro/Blue'],
])('%j', async (text, expected) => {
  expect(await said(text)).toBe(expected);
});

test.each([
  'Oak Class',
  'Mrs Hill’s class, spring term',
  'Class: Oak',
  'Miss Hill',
  'Y3 Oak\nSpring 2027',
  '3B',
  'Spelling groups',
])('%j above names with no header is left out, by its lines', async (title) => {
  const skipped = title.split('\n').map((_, at) => at + 1);
  for (const names of ['Ana Lee\nBen Okoro', 'Ana, Red\nBen, Blue\nCy, Red\nDi, Blue']) {
    expect(await read(`${title}\n${names}`)).toEqual({ ...(await read(names)), skipped });
  }
});

test.each([
  ['Ella 1\nElla 2\nBen', 'Ella 1|Ella 2|Ben'],
  ['Oak Class: Ana, Ben\nElm: Cy', 'Ana/Oak Class|Ben/Oak Class|Cy/Elm'],
  ['Ana Lee, Class 3\nBen Okoro, Class 3', 'Ana Lee/Class 3|Ben Okoro/Class 3'],
  ['Missy Classen\nBen', 'Missy Classen|Ben'],
  ['Ana\nBen, Red\nCy\nDi, Red\nEd, Blue', 'Ana|Ben/Red|Cy|Di/Red|Ed/Blue'],
])('%j has no title', async (text, expected) => {
  expect(await said(text)).toBe(expected);
});

test('a first line that could be a title or a pupil is named, with how it was read', async () => {
  expect(await read('Hedgehogs\nAna, Red\nBen, Blue\nCy, Red')).toMatchObject({
    pupils: [{ name: 'Ana' }, { name: 'Ben' }, { name: 'Cy' }],
    top: { name: 'Hedgehogs', isTitle: true },
    skipped: [],
  });
  expect(await read('Hedgehogs\nAna\nBen')).toMatchObject({
    pupils: [{ name: 'Hedgehogs' }, { name: 'Ana' }, { name: 'Ben' }],
    top: { name: 'Hedgehogs', isTitle: false },
  });
  for (const plain of ['Name\nAna\nBen', 'Ana, Red\nBen, Blue', 'Ana', 'Owls:\nAna\nBen']) {
    expect((await read(plain)).top).toBeUndefined();
  }
});

test('a report’s titles, repeated header and totals are no pupils', async () => {
  const text = 'Oak School\nPupils\n\nName,Sex\nAna,F\nName,Sex\nBen,M\n,F\nTotal: 2\nPage 1 of 1';
  expect(await read(text)).toEqual({
    pupils: [{ name: 'Ana' }, { name: 'Ben' }],
    skipped: [8, 9, 10],
  });
});

test.each(['utf8', 'utf16', 'windows-1252'])('a file in %s', async (encoding) => {
  const bytes = iconv.encode('Prénom;Nom\r\nZoé;Lefèvre\r\nFrançois;Noël\r\n', encoding);
  expect(await said(new Uint8Array(bytes))).toBe('Zoé Lefèvre|François Noël');
  expect((await read(new Uint8Array(bytes))).isGuessed).toBe(
    encoding === 'windows-1252' || undefined,
  );
});

test('a workbook is read from the sheet that has the pupils, under its titles', async () => {
  const bytes = readFileSync(new URL('fixtures/register.xlsx', import.meta.url));
  expect(await said(new Uint8Array(bytes))).toBe('Ana Lee/1|Zoé Lefèvre/2');
});

test.each([
  [' \n', 'no-pupils'],
  ['Name,Group', 'no-pupils'],
  [new TextEncoder().encode('%PDF-1.7'), 'document'],
  ['a\n'.repeat(6000), 'long-register'],
  ['a'.repeat(3_000_000), 'too-big'],
])('what is no register is refused: %#', async (data, refused) => {
  expect(await read(data)).toMatchObject({ refused });
});
