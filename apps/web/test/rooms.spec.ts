// Rooms with a server are tested in the repository's tests/ folder.
import { choice, expect, expectAccessible, expectStatus, open, screen, test } from './harness.ts';

test('on a static host, the rooms page says that it needs the server', async ({ page }) => {
  await open(page, 'rooms/');
  await expect(screen(page, 'rooms')).toContainText('Rooms need Parlour’s server');
  await expect(choice(page, 'host-room')).toHaveCount(0);
  await expectAccessible(page);
  await open(page, 'garden/?guest=1');
  await page.goto('rooms/#12345678');
  await expect(page.getByText('Rooms need Parlour’s server').first()).toBeVisible();
});

test('only the rooms page loads the code of rooms', async ({ page }) => {
  const texts: Promise<string>[] = [];
  page.on('response', (response) => texts.push(response.text().catch(() => '')));
  const loaded = async () => (await Promise.all(texts)).join();
  await open(page, 'garden/?guest=1&seed=7');
  await expectStatus(page, 'playing');
  expect(await loaded()).not.toMatch(/api\/socket|room\.refused\.locked/);
  await open(page, 'rooms/');
  expect(await loaded()).toContain('api/socket');
});
