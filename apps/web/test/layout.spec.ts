import { choose, expect, open, said, screen, test } from './harness.ts';

test('a long message has an arrow that scrolls it, and the next starts at its top', async ({
  page,
}) => {
  await page.setViewportSize({ width: 200, height: 480 });
  await open(page, '/legend/?guest=1&seed=1&hero=knight');
  const arrow = said(page).locator('[data-more] svg');
  const scrolled = () => said(page).evaluate((line) => line.scrollTop);
  await arrow.click();
  await expect.poll(scrolled).toBeGreaterThan(0);
  await page.keyboard.press('!');
  await expect(said(page)).toContainText('may drop a key');
  await expect.poll(scrolled).toBe(0);
  await page.setViewportSize({ width: 800, height: 480 });
  await expect(arrow).toHaveCount(0);
});

test('a page opens at its top when its first choice is at the foot of the window', async ({
  page,
}) => {
  await open(page, './?guest=1');
  await choose(page, 'stats');
  const first = screen(page, 'stats').locator('[data-choice="hangman"]');
  await expect(page.getByRole('table')).toBeVisible();
  const foot = await first.evaluate((button) => button.getBoundingClientRect().bottom + scrollY);
  await choose(page, 'back');
  await page.setViewportSize({ width: 360, height: Math.ceil(foot) + 10 });
  await choose(page, 'stats');
  await expect(first).toBeFocused();
  await expect(page.getByRole('heading', { level: 1 })).toBeInViewport();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});
