import type { Page } from '@playwright/test';
import {
  choice,
  choose,
  expect,
  expectAccessible,
  expectFits,
  expectStatus,
  open,
  resign,
  said,
  test,
} from './harness.ts';

const SNIFF = '/garden/?guest=1&seed=7&mode=sniff';

const notes = (page: Page) => page.getByRole('region', { name: 'The coach’s notes' });
const marked = (page: Page, kind: string) =>
  page.getByRole('button').filter({ has: page.locator(`[data-review="${kind}"]`) });

test('the verdict, the title, the message and the marks on the lawn are about one move', async ({
  page,
}) => {
  await open(page, SNIFF);
  await page.keyboard.type('4611');
  await expectStatus(page, 'lost');
  await choose(page, 'replay', 'review');
  await expect(notes(page)).toContainText('The turning point was move 2.');
  await choose(page, 'turning-point');
  await expect(page.getByRole('banner')).toContainText('Move 2 of 2');
  await expect(said(page)).toContainText('Poo at row 1, column 1');
  await expect(notes(page)).toContainText('Row 1, column 1: 60% chance of poo.');
  await expect(marked(page, 'played')).toHaveAccessibleName(/^Row 1, column 1.*played/);
  await expect(marked(page, 'better')).toHaveAccessibleName(/^Row 4, column 7.*better/);
  await expectFits(page);
  await expectAccessible(page);

  await choose(page, 'next');
  await expect(page.getByRole('banner')).toContainText('The verdict');
  await expect(marked(page, 'played')).toHaveCount(0);
  await expect(choice(page, 'next')).toHaveAttribute('aria-disabled', 'true');
});

test('Hangman marks the played and the better letter', async ({ page }) => {
  await open(page, '/hangman/?guest=1&seed=7&category=animals');
  await page.keyboard.type('q');
  await resign(page);
  await choose(page, 'replay', 'review', 'turning-point');
  await expect(marked(page, 'played')).toHaveText('Q');
  await expect(notes(page)).toContainText(
    `Best was ${await marked(page, 'better').textContent()}:`,
  );
  await expectFits(page);
  await expectAccessible(page);
});

test('a hint in Sniff stays, with its tiles lit, until it is used', async ({ page }) => {
  await open(page, SNIFF);
  await page.keyboard.press('!');
  const lit = (part: string) => page.locator(`[data-hint="${part}"]`);
  await lit('poo').click({ button: 'right' });
  await expect(said(page)).toContainText(/Flag planted at row 3, column 8.*Try row 4, column 6/);
  await expect(lit('clue')).toHaveCount(2);
  await expectFits(page);
  await lit('step').click();
  await expect(page.locator('[data-hint]')).toHaveCount(0);
  await expect(said(page)).not.toContainText('Try row');
});
