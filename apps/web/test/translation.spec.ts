import { expect, expectStatus, open, said, test } from './harness.ts';
import { button, clearLevels, level, sitDown, watch } from './simon-table.ts';
import { giveUp, guess, HANGMAN } from './steps.ts';
import { translatePage } from './translate-page.ts';

test.beforeEach(({ page }) => page.addInitScript(translatePage));

test('a translated Hangman tells its story, and leaves its letters alone', async ({ page }) => {
  await open(page, `${HANGMAN}&guest=1`);
  await guess(page, 'ezaq');
  await expect(said(page).locator('font').first()).toBeAttached();
  await giveUp(page);
  await expect(page.locator(':is([data-pattern], [data-letter], [data-used] b) font')).toHaveCount(
    0,
  );
});

test('a translated Simon counts down, and counts its levels', async ({ page }) => {
  await sitDown(page);
  await button(page, 'Start').click();
  await clearLevels(page, 2);
  await expect(level(page)).toHaveText('Level 3 of 10');
  await watch(page);
  await page.clock.runFor(60_000);
  await expectStatus(page, 'lost');
});
