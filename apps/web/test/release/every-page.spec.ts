import { expect, expectAccessible, test } from '../harness.ts';
import { expectFlawless } from './layout.ts';
import { tours } from './tour.ts';

for (const [name, tour] of Object.entries(tours)) {
  test(`the ${name} pages pass axe in light and dark, and fit 320 px`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await tour(page, (stop) =>
      test.step(stop, async () => {
        await expectFlawless(page);
        await expectAccessible(page);
        const small = await page
          .locator('[data-choice]:visible')
          .evaluateAll((buttons) =>
            buttons
              .filter((button) => Math.min(button.offsetWidth, button.offsetHeight) < 44)
              .map((button) => button.dataset.choice),
          );
        expect(small).toEqual([]);
      }),
    );
  });
}
