import type { Page } from '@playwright/test';
import { choose, expect, expectAccessible, expectFits, expectStatus } from './harness.ts';
import { open, said, test, welcome } from './harness.ts';
import { CLOUD, FRENCH, giveVoices, HERE } from './spell-voices.ts';

/** Its first word is “lynx”. */
const ANIMALS = '/spell/?guest=1&seed=7&category=animals';
const DICTATION = ['lynx', 'A wild cat with tufts on its ears.', 'lynx'];

const board = (page: Page) => page.locator('[data-step]');
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const expectStep = (page: Page, step: string) =>
  expect(board(page)).toHaveAttribute('data-step', step);

async function giveUp(page: Page): Promise<void> {
  await choose(page, 'resign');
  await expect(board(page)).toBeHidden();
  await choose(page, 'resign');
}

async function tap(page: Page, letters: string): Promise<void> {
  for (const letter of letters) {
    await page.locator(`[data-letter="${letter}"]:not([aria-disabled="true"])`).first().click();
  }
}

test('a voice on the device says the word, which is nowhere on the page', async ({ page }) => {
  const spoken = await giveVoices(page, [CLOUD, FRENCH, HERE]);
  await open(page, ANIMALS);
  const once = DICTATION.map((text) => ['Here', text]);
  await expect.poll(spoken).toEqual(once);
  await button(page, 'Hear it again').click();
  await expect.poll(spoken).toEqual([...once, ...once]);
  expect(await page.content()).not.toContain('lynx');
  await expectFits(page);
  await expectAccessible(page);
});

test('with the sound off, nothing is shown and each word is said on request', async ({ page }) => {
  const spoken = await giveVoices(page, [HERE]);
  await open(page, ANIMALS);
  await expect.poll(spoken).toHaveLength(3);
  await choose(page, 'mute');
  await expect(board(page)).toContainText('Sound is off');
  expect(await page.content()).not.toContain('lynx');
  await expectFits(page);
  await expectAccessible(page);
  await button(page, 'Hear the word').click();
  await expect.poll(spoken).toHaveLength(6);
  await page.keyboard.type('lynx\n');
  await expect(button(page, 'Hear the word')).toBeVisible();
  await giveUp(page);
  await expect(said(page)).toContainText('Right first time: 1 of 1.');
  await expect(said(page)).not.toContainText('Seen');
});

test('a word that was shown for want of a voice stays seen after a reload with one', async ({
  page,
}) => {
  await open(page, ANIMALS.replace('guest=1&', ''));
  await welcome(page);
  await expect(board(page)).toContainText('lynx');
  const spoken = await giveVoices(page, [HERE]);
  await page.reload();
  await expect.poll(spoken).toHaveLength(3);
  await page.keyboard.type('lynx\n');
  await expect.poll(spoken).toHaveLength(6);
  await button(page, 'I don’t know').click();
  await expectStep(page, 'review');
  await giveUp(page);
  await expect(said(page)).toContainText('Seen before writing: 1 of 2.');
});

test('on iOS, the tap that chose the game lets its first word be said', async ({ page }) => {
  const spoken = await giveVoices(page, [HERE], { needsTap: true });
  await open(page, '/spell/?guest=1&seed=7');
  await choose(page, 'animals');
  await expect.poll(spoken).toEqual(DICTATION.map((text) => ['Here', text]));
});

test('a voice that is listed late, after one that cannot speak, is found', async ({ page }) => {
  const broken = { ...HERE, name: 'Broken', default: true };
  const spoken = await giveVoices(page, [CLOUD], { late: [broken, HERE], failing: 'Broken' });
  await open(page, ANIMALS);
  await expect.poll(spoken).toEqual(DICTATION.map((text) => ['Here', text]));
  expect(await page.content()).not.toContain('lynx');
});

test.describe('on Android', () => {
  test.use({ userAgent: 'Mozilla/5.0 (Linux; Android 14) Chrome/130 Mobile', locale: 'en-GB' });

  test('a voice that may not be installed comes with the offer of a look', async ({ page }) => {
    await giveVoices(page, [{ ...FRENCH, lang: 'fra-FRA-f00' }]);
    await open(page, `${ANIMALS}&word-lang=fr`);
    await expect(board(page)).toContainText('You may look');
    await expectStep(page, 'write');
    await expectFits(page);
    await button(page, 'Show the word').click();
    await expect(said(page)).toContainText('Look at each word');
    await expectStep(page, 'look');
  });
});

test('with only voices that send text away or speak another language, it is shown', async ({
  page,
}) => {
  const spoken = await giveVoices(page, [CLOUD, FRENCH]);
  await open(page, ANIMALS);
  await expect(board(page)).toContainText('lynx');
  await expectAccessible(page);
  await button(page, 'Cover it').click();
  await expect(board(page)).not.toContainText('lynx');
  expect(await spoken()).toEqual([]);
});

test('a voice that is listed but cannot speak leaves the word to be shown', async ({ page }) => {
  await giveVoices(page, [HERE], { failing: 'Here' });
  await open(page, ANIMALS);
  await expect(board(page)).toContainText('lynx');
});

test('neither the browser nor a phone’s keyboard is let help', async ({ page }) => {
  await open(page, `${ANIMALS}&no-voice=1`);
  await page.keyboard.press('Enter');
  const field = page.getByRole('textbox');
  const wanted = {
    spellcheck: 'false',
    autocorrect: 'off',
    autocomplete: 'off',
    inputmode: 'none',
  };
  for (const [name, value] of Object.entries(wanted))
    await expect(field).toHaveAttribute(name, value);
  await tap(page, 'lynz');
  await button(page, 'Rub out').click();
  await page.keyboard.type('x');
  await expect(field).toHaveValue('lynx');
});

test('jumbled letters are tapped into order', async ({ page }) => {
  await giveVoices(page, [HERE]);
  await open(page, `${ANIMALS}&level=jumble`);
  await tap(page, 'lyn');
  await expect(page.locator('[data-letter]:not([aria-disabled="true"])')).toHaveText(['x']);
  await expectAccessible(page);
  await tap(page, 'x');
  await button(page, 'Check').click();
  await expect(said(page)).toContainText('A star for you');
});

test('a slip is marked letter by letter, comes back, and returns the next day', async ({
  page,
}) => {
  await page.clock.setFixedTime('2026-03-09T12:00');
  await open(page, ANIMALS.replace('guest=1', 'no-voice=1'));
  await welcome(page);
  await expectStep(page, 'look');
  await page.keyboard.type('linx\n');
  await expect(page.locator('[data-mark]')).toHaveText(['ll', 'iy', 'nn', 'xx']);
  await expect(page.locator('[data-mark="wrong"]')).toHaveText('iy');
  await expect(said(page)).toContainText('l, y, n, x');
  await expectAccessible(page);
  await page.keyboard.press('Enter');

  let word;
  for (let done = 0; done < 8; done++) {
    await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', `${done}`);
    word = await board(page).locator('[translate="no"] > .unseen').textContent();
    await page.keyboard.type(`${word}\n`);
  }
  expect(word).toBe('lynx');
  await expectStatus(page, 'won');
  await expect(said(page)).toContainText('Right first time: 7 of 8. To practise: lynx.');
  await expectAccessible(page);

  await page.clock.setFixedTime('2026-03-10T12:00');
  await open(page, '/');
  await choose(page, 'spell', 'tricky');
  await expect(board(page)).toContainText('Word 1 of 1');
  await expect(board(page)).toContainText('lynx');
});

test('all five boxes are in sight on a phone', async ({ page }) => {
  await open(page, '/?guest=1');
  await expect(page.locator('[data-choice="spell"]')).toBeInViewport({ ratio: 1 });
});
