import { expect, open, said, test } from './harness.ts';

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
