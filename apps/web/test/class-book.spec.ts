import { readFileSync } from 'node:fs';
import {
  answer,
  choice,
  choose,
  expect,
  expectAccessible,
  expectFits,
  open,
  screen,
  set,
  test,
  welcome,
} from './harness.ts';

const REGISTER = Buffer.from(
  'Class 3B\r\nSurname;Forename;Date of birth;Group\r\nLefèvre;Zoé;01/02/2019;Red\r\nOkoro;Ben;03/04/2019;Red\r\nWood;Cy;05/06/2019;Blue\r\n',
  'latin1',
);

async function looksRight(page, id) {
  await expect(screen(page, id)).toBeVisible();
  await expectFits(page, 'sideways');
  await expectAccessible(page);
}

test('on a static host, a class is set work by link, and its codes fill the book', async ({
  page,
  otherDevice,
}) => {
  await open(page, '/');
  await welcome(page, 'Ms Hill');
  await choose(page, 'classes', 'new-class');
  await page.setInputFiles('input[type="file"]', {
    name: '3B.csv',
    mimeType: 'text/csv',
    buffer: REGISTER,
  });
  await expect(screen(page, 'name-class')).toContainText('Red: Zoé Lefèvre, Ben Okoro');
  await answer(page, '3B');
  await expect(screen(page, 'class-key')).toContainText('only on this device');
  await looksRight(page, 'class-key');
  await choose(page, 'key-kept');
  await expect(screen(page, 'class-book')).toContainText('A server');

  await choose(page, 'class-set');
  await set(page, 'set-for', 'Red');
  await choice(page, 'work-due').locator('input[type="date"]').fill('2099-03-13');
  await looksRight(page, 'class-set');
  await choose(page, 'set-practice');
  await expect(screen(page, 'work-link')).toContainText('Practice · Red · due 13 Mar');

  const tablet = await otherDevice();
  await open(tablet, await page.locator('textarea').inputValue());
  await answer(tablet, 'zoé');
  await expect(screen(tablet, 'play')).toBeVisible();
  await choose(tablet, 'hand-in');
  await open(page, await tablet.locator('textarea').inputValue());
  await expect(screen(page, 'class-work')).toContainText('Started: Zoé Lefèvre');
  await looksRight(page, 'class-work');

  await choose(page, 'back');
  await expect(screen(page, 'class-book')).toBeVisible();
  await page.reload();
  await expect(page.locator('tbody tr')).toHaveText([
    /Ben.*Not yet/,
    /Cy Wood Blue–/,
    /Zoé.*Started/,
  ]);
  await looksRight(page, 'class-book');
  for (const id of ['class-pupils', 'class-help', 'class-reports']) {
    await choose(page, id);
    await looksRight(page, id);
    if (id === 'class-reports')
      expect((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(3);
    await choose(page, 'back');
  }
  await page.getByRole('button', { name: /Zoé/ }).click();
  await looksRight(page, 'class-pupil');
  await choose(page, 'back', 'class-csv');
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.locator('a[download]').click(),
  ]);
  expect(readFileSync(await file.path(), 'utf8')).toContain('"Ben Okoro","Red",,0,0,"Not yet"\r\n');
});
