import type { Locator } from '@playwright/test';
import { expect, open, test } from './harness.ts';

test.use({ hasTouch: true, isMobile: true });

const CONTROLS = {
  'a game’s box': ['./?guest=1', '[data-choice="garden"]'],
  'a letter': ['hangman/?guest=1&seed=7&category=animals', '[data-letter="e"]'],
  'a tile of the lawn': ['garden/?guest=1&seed=7', '[data-face="grass"]'],
  'a place in town': ['legend/?guest=1&seed=1&hero=knight', '[data-move^="move"]'],
};

/** Gives a control's look at rest, and in the first frame after a finger lands on it. */
function watchLanding(control: Locator) {
  return control.evaluateHandle((element) => {
    const look = () =>
      [element, ...element.children]
        .map((part) => getComputedStyle(part))
        .map(({ translate, backgroundColor }) => `${translate} ${backgroundColor}`);
    const pressed = new Promise((resolve) => {
      addEventListener('pointerdown', () => requestAnimationFrame(() => resolve(look())));
    });
    return { look, atRest: look(), pressed };
  });
}

for (const [name, [address, selector]] of Object.entries(CONTROLS)) {
  test(`${name} looks pressed in the frame after a finger lands, until it leaves`, async ({
    page,
    context,
  }) => {
    await open(page, address);
    const control = page.locator(selector).first();
    const { x, y, width, height } = await control.boundingBox();
    const watch = await watchLanding(control);
    const atRest = await watch.evaluate((seen) => seen.atRest);
    const session = await context.newCDPSession(page);
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];

    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    expect(await watch.evaluate(({ pressed }) => pressed)).not.toEqual(atRest);
    await session.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
    await expect.poll(() => watch.evaluate(({ look }) => look())).toEqual(atRest);
  });
}

test('a step redraws its own tile and the one before, and no other', async ({ page }) => {
  await open(page, 'garden/?guest=1&seed=7');
  const row = page.getByRole('row').nth(6).getByRole('button');
  async function step(column: number): Promise<void> {
    await row.nth(column).tap();
    await expect(row.nth(column)).toHaveAttribute('data-face', 'boot');
  }
  for (const column of [0, 1, 2]) await step(column);
  const changed = await page.getByRole('grid').evaluateHandle((grid) => {
    const tiles = new Set();
    new MutationObserver((records) => {
      for (const { target } of records) tiles.add(target.closest('button'));
    }).observe(grid, { subtree: true, attributeFilter: ['style', 'aria-label', 'tabindex'] });
    return tiles;
  });
  await step(3);
  expect(await changed.evaluate((tiles) => tiles.size)).toBe(2);
});
