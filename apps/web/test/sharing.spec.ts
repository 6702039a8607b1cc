import {
  answer,
  choice,
  choose,
  expect,
  expectStatus,
  open,
  said,
  screen,
  test,
  welcome,
} from './harness.ts';
import { arrive, expectGuessed, giveUp, guess, HANGMAN, savedGames, shownLink } from './steps.ts';

async function linkToGameSoFar(page): Promise<string> {
  await open(page, `${HANGMAN}&guest=1`);
  await guess(page, 'ez');
  await choose(page, 'share');
  return shownLink(page);
}

test('a link carries a game on in another browser, after its welcome', async ({
  page,
  browser,
  site,
}) => {
  const link = await linkToGameSoFar(page);
  expect(link).toContain(`${site}#P1.`);
  await expect(page.getByRole('img', { name: /QR code/ })).toBeVisible();
  const other = await browser.newPage();
  await open(other, link);
  await welcome(other);
  await expectGuessed(other, 'ez');
  await expect(other).toHaveURL(`${site}hangman/`);
  await other.close();
});

test('a code opens from the box or the address bar, even when wrapped', async ({ page }) => {
  const wrapped = new URL(await linkToGameSoFar(page)).hash.slice(1).replace(/.{30}/g, '$& \n');
  await arrive(page);
  await choose(page, 'open-code');
  await answer(page, wrapped);
  await expectGuessed(page, 'ez');
  await choose(page, 'back');
  await expect(page).toHaveURL('/');
  await page.evaluate((code) => (location.hash = code), wrapped);
  await expectGuessed(page, 'ez');
});

test('a cut-off, altered or newer code names the cause and stores nothing', async ({ page }) => {
  const code = new URL(await linkToGameSoFar(page)).hash.slice(1);
  await arrive(page);
  for (const [bad, cause] of [
    [code.slice(0, -20), 'cut off'],
    [code.slice(0, 40) + (code[40] === 'A' ? 'B' : 'A') + code.slice(41), 'altered'],
    [code.replace('P1', 'P9'), 'newer Parlour'],
    ['%E0%A4%A', 'not a Parlour code'],
  ]) {
    await page.goto(`/#${bad}`);
    await expect(screen(page, 'problem')).toContainText(cause);
  }
  expect(await savedGames(page, 'unfinished')).toEqual([]);
});

test('a result copies as lines that do not give the answer away', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, `${HANGMAN}&guest=1`);
  await guess(page, 'ez');
  await giveUp(page);
  const [, word] = /“(.+)”/.exec(await said(page).locator('strong').innerText())!;
  await choose(page, 'share');
  await page.getByRole('button', { name: 'Copy the result' }).click();
  await expect(page.getByText('Copied!')).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(/^Parlour · Hangman.*\n./);
  expect(copied.toLowerCase()).not.toContain(word.toLowerCase());
});

test('a replay steps both ways by key, and the coach reviews it in a worker', async ({ page }) => {
  await open(page, `${HANGMAN}&guest=1`);
  await guess(page, 'ez');
  await giveUp(page);
  await choose(page, 'replay');
  await expect(screen(page, 'replay')).toBeVisible();
  for (const [key, step] of [
    ['ArrowRight', 1],
    ['End', 3],
    ['ArrowLeft', 2],
    ['Home', 0],
  ]) {
    await page.keyboard.press(key);
    await expect(page.getByRole('banner')).toContainText(`Move ${step} of 3`);
  }
  await choose(page, 'review');
  await expect(page.getByRole('region', { name: 'The coach’s notes' })).toContainText(
    /Skill\s*\d+/,
  );
  expect(page.workers()).toHaveLength(1);
  await expect(choice(page, 'review')).toBeHidden();
  await choose(page, 'back');
  await expectStatus(page, 'lost');
});
