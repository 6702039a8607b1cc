import { choice, choose, expect, expectStatus, open, resign, screen, test } from './harness.ts';
import { arrive, clickTwice } from './steps.ts';

test('a double click lands on nothing, whatever the next page has put under it', async ({
  page,
}) => {
  await arrive(page);
  await choose(page, 'players');
  await clickTwice(page, choice(page, 'delete-player'), async () => {
    await expect(screen(page, 'confirm')).toBeVisible();
    await choice(page, 'delete').evaluate((button) => {
      button.style.cssText =
        'position: fixed; inset: 0; width: auto; height: auto; max-width: none';
    });
  });
  await choice(page, 'delete').click({ trial: true });
  await expect(screen(page, 'confirm')).toBeVisible();
  await choose(page, 'delete', 'restore:first');
  await expect(page.getByRole('heading', { name: /Ada/ })).toBeVisible();
});

test('a double click on Fight spends no action', async ({ page }) => {
  await open(page, 'legend/?guest=1&seed=1&hero=knight');
  await clickTwice(page, page.locator('[data-move="fight"]'), () =>
    expect(page.locator('[data-move="light"]')).toBeVisible(),
  );
  await resign(page);
  await choose(page, 'replay');
  await expect(screen(page, 'replay')).toContainText('of 2');
});

test('Simon’s clock stops behind the More menu', async ({ page }) => {
  await page.clock.install();
  await open(page, 'simon/?guest=1&seed=7');
  await page.getByRole('button', { name: 'Start' }).click();
  await expect(page.locator('[data-phase="ready"]')).toHaveCount(0);
  await choice(page, 'more').click();
  await expect(choice(page, 'resign')).toBeVisible();
  await page.clock.runFor(60_000);
  await choose(page, 'mute');
  await expectStatus(page, 'playing');
});
