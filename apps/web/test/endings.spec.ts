import type { Page } from '@playwright/test';
import {
  choice,
  choose,
  expect,
  expectAccessible,
  expectStatus,
  open,
  resign,
  said,
  screen,
  test,
  welcome,
} from './harness.ts';
import { fightToTheDeath } from './legend-moves.ts';

const heightOf = async (page: Page, id: string) => (await choice(page, id).boundingBox())?.height;

test('a death shows the killing blow in full, and leads to the turning point', async ({ page }) => {
  await open(page, '/legend/?guest=1&seed=4&hero=assassin&difficulty=hard');
  await fightToTheDeath(page);
  const board = page.locator('[data-stage="lost"]');
  const blow = board.locator('p', { hasText: 'Critical Strike: you take 36' });
  await expect(blow).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await board.getByRole('button', { name: 'Turning point' }).click();
  await expect(screen(page, 'replay')).toContainText('This is the turning point.');
});

test('a small phone, on its side or upright, says what the spots do', async ({ page }) => {
  await open(page, '/legend/?guest=1&seed=4&hero=knight&rank=3');
  for (const [width, height] of [
    [667, 331],
    [640, 280],
    [375, 553],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.getByText('Light Attack earns +1 MP')).toBeInViewport({ ratio: 1 });
  }
});

test('two fingers that land on wrong pads together leave Simon with no winner', async ({
  page,
}) => {
  await open(page, '/simon/?guest=1&seed=3&players=2&untimed=1');
  await page.keyboard.press('Space');
  await expect(page.locator('[data-turn="yours"]')).toHaveCount(2);
  await page.locator('[data-pad="blue"]').evaluateAll((pads) => {
    for (const pad of pads) pad.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
  });
  await expectStatus(page, 'lost');
  await expect(said(page)).toContainText('Nobody wins.');
});

test('a daily’s result tells of the streak, and the warning that follows stretches no drawer', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 900 });
  await open(page, '/');
  await welcome(page);
  const before = await heightOf(page, 'settings');
  await choose(page, 'dailies', 'garden:classic');
  await resign(page);
  await expect(said(page)).toContainText('start a streak');
  await choose(page, 'back');
  await expect(choice(page, 'keep-safe')).toContainText('may erase');
  expect(await heightOf(page, 'settings')).toBeLessThanOrEqual(before);
});

test('an ending is laid out while the player thinks, and is never there at a paint', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const isEnding = (node) => !!node.querySelector?.('[data-choice="again"]');
    new MutationObserver((changes) => {
      if (changes.some(({ removedNodes }) => [...removedNodes].some(isEnding)))
        window.isRehearsed = true;
      window.isLeft ||= isEnding(document);
    }).observe(document, { childList: true, subtree: true });
  });
  await open(page, 'hangman/?guest=1&seed=7&category=animals');
  await page.waitForFunction(() => window.isRehearsed);
  expect(await page.evaluate(() => window.isLeft)).toBe(false);
});
