import type { Page } from '@playwright/test';
import { expect, expectStatus, open, said, screen, test } from './harness.ts';
import { expectTurn, sitDown, watch } from './simon-table.ts';

/** What the keys 0 to 9 type on a Mac's French keyboard, without Shift. */
const AZERTY = 'à&é"\'(§è!ç';

async function pressTopRow(page: Page, digits: string): Promise<void> {
  const browser = await page.context().newCDPSession(page);
  for (const digit of digits) {
    const key = { key: AZERTY[Number(digit)], code: `Digit${digit}` };
    await browser.send('Input.dispatchKeyEvent', { type: 'keyDown', text: key.key, ...key });
    await browser.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key });
  }
}

test.describe('AZERTY’s top row', () => {
  test('takes a menu’s choices', async ({ page }) => {
    await open(page, '/?guest=1');
    await pressTopRow(page, '2');
    await expect(screen(page, 'lobby')).toContainText('Garden');
  });

  test('names a square of the garden, even where the 8 types the key for a hint', async ({
    page,
  }) => {
    await open(page, '/garden/?guest=1&seed=7&mode=sniff');
    await pressTopRow(page, '8');
    await expect(page.getByText('Row 8. Which column?')).toBeVisible();
    await page.keyboard.press('Shift+!');
    await expect(page.locator('[data-hint="step"]')).toBeVisible();
  });

  test('picks a move in Legend, where the spare key still gives a hint', async ({ page }) => {
    await open(page, '/legend/?guest=1&seed=1&hero=knight');
    await pressTopRow(page, '8');
    await expect(page.locator('[data-move="fight"]')).toHaveAttribute('data-hinted');
    await pressTopRow(page, '1');
    await expect(page.locator('[data-move="light"]')).toBeVisible();
  });

  test('presses Simon’s pads', async ({ page }) => {
    await sitDown(page);
    await page.keyboard.press('Space');
    expect(await watch(page)).toEqual(['yellow']);
    await expectTurn(page, 'yours');
    await pressTopRow(page, '3');
    await expect(page.getByRole('heading', { name: /^Level 2/ })).toBeVisible();
  });

  test('gives Reverse a length of two digits, and a place', async ({ page }) => {
    await open(page, '/hangman/?guest=1&mode=reverse');
    await pressTopRow(page, '12');
    await expect(page.getByRole('textbox')).toHaveValue('12');
    await open(page, '/hangman/?guest=1&mode=reverse');
    await page.keyboard.type('6\n');
    await expect(said(page)).toContainText(/Is \p{Lu} in/u);
    await pressTopRow(page, '2');
    await expect(page.getByRole('button', { name: 'Place 2', pressed: true })).toBeVisible();
  });

  test('types é, è, ç and à as letters in Hangman', async ({ page }) => {
    await open(page, '/hangman/?guest=1&seed=7&category=animals&lang=fr');
    await expectStatus(page, 'playing');
    await pressTopRow(page, '2790');
    await expect(page.locator('[data-result]')).toHaveText(['A', 'E', 'C']);
  });
});

test('a wrong digit is answered with the right ones, and with nothing to type', async ({
  page,
}) => {
  await open(page, '/legend/?guest=1&seed=1&hero=knight');
  await page.keyboard.press('9');
  await expect(said(page)).toHaveText(/^No move has that number\. Choose from 1 to \d\.\s*$/);
  await open(page, '/hangman/?guest=1&mode=reverse');
  await page.keyboard.type('6\n');
  await expect(said(page)).toContainText(/Is \p{Lu} in/u);
  await page.keyboard.press('9');
  await expect(said(page)).toHaveText('Your word’s places go from 1 to 6.');
});
