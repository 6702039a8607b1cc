import type { Page } from '@playwright/test';
import { findFlaws } from './flaws.ts';
import { expect, test } from '../harness.ts';
import type { Tour } from './tour.ts';

/** The narrowest phone, and a small one under its browser's bars, upright and on its side. */
const WINDOWS = [
  { width: 320, height: 568 },
  { width: 375, height: 553 },
  { width: 667, height: 331 },
];

export async function expectFlawless(page: Page, where?: string): Promise<void> {
  await page.evaluate(() => document.fonts.ready);
  await expect
    .configure({ soft: true })
    .poll(() => page.evaluate(findFlaws), { message: where })
    .toEqual([]);
}

/** What Settings does for the largest text and wider spacing. The walks are a guest's, so none is saved. */
function enlarge(): void {
  Object.assign(document.documentElement.dataset, { size: 'largest', spaced: 'true' });
}

/** Declares a test for each walk, which looks at each of its stops in every small window. */
export function testLayout(locale: string, walks: Record<string, Tour>, isLargest = false): void {
  test.describe(`on ${isLargest ? 'a phone with the largest text' : 'small phones'}, in ${locale}`, () => {
    test.use({ locale, hasTouch: true, contextOptions: { reducedMotion: 'reduce' } });

    for (const [name, walk] of Object.entries(walks)) {
      test(`nothing overflows or is cut off unseen: ${name}`, async ({ page }) => {
        test.slow();
        await walk(page, async (stop) => {
          if (isLargest) await page.evaluate(enlarge);
          for (const window of isLargest ? [{ width: 360, height: 640 }] : WINDOWS) {
            await page.setViewportSize(window);
            await expectFlawless(page, `${stop} at ${window.width}×${window.height}`);
          }
        });
      });
    }
  });
}
