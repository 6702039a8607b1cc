import { test } from '../harness.ts';
import { scenes } from './scenes.ts';
import { tours } from './tour.ts';
import { translatePage } from '../translate-page.ts';

for (const [name, walk] of Object.entries({ ...tours, ...scenes })) {
  test(`translated pages keep working: ${name}`, async ({ page }) => {
    await page.addInitScript(translatePage);
    await walk(page, async () => undefined);
  });
}
