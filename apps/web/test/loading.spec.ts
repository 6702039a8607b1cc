import { readFileSync } from 'node:fs';
import { choice, choose, expect, expectAccessible, expectFits, open, test } from './harness.ts';
import { giveUp, guess, HANGMAN, notices } from './steps.ts';

const OLDEST = readFileSync(new URL('../../../.browserslistrc', import.meta.url), 'utf8');

const LACKS = {
  'lookbehind, as Safari 16.3 does': () => {
    window.RegExp = new Proxy(RegExp, {
      construct(Real, [source, flags]) {
        if (String(source).includes('(?<=')) throw new SyntaxError('invalid group specifier name');
        return new Real(source, flags);
      },
    });
  },
  'container units': () => {
    CSS.supports = (_, value) => !value.includes('cq');
  },
};

for (const [feature, remove] of Object.entries(LACKS)) {
  test(`a browser that lacks ${feature} is told that it is too old`, async ({ page }) => {
    await page.addInitScript(remove);
    await page.goto('hangman/');
    await expect(page.getByRole('heading')).toHaveText('This browser is too old for these games.');
  });
}

test('an old browser is told in its own language which versions work', async ({ page }) => {
  await page.addInitScript(LACKS['container units']);
  for (const lang of ['en', 'de', 'es', 'fr', 'ru', 'tr']) {
    await page.goto(`./?lang=${lang}`);
    await expect(page.locator('html')).toHaveAttribute('lang', lang);
    for (const [version] of OLDEST.matchAll(/[\d.]+$(?<=\d)/gm)) {
      await expect(page.getByRole('main')).toContainText(version);
    }
    await expectFits(page);
  }
});

test.describe('in a German browser', () => {
  test.use({ locale: 'de-AT' });

  for (const [files, pattern] of Object.entries({
    'the page’s own scripts': /\.js$/,
    'the files that it asks for next': /\.\w{8}\.js$/,
  })) {
    test(`without ${files}, the page offers to try again`, async ({ page }) => {
      await page.route(pattern, (route) => route.abort());
      await page.goto('garden/?guest=1');
      await expect(page.getByRole('heading')).toContainText('nicht geladen');
      await expect(page.locator('html')).toHaveAttribute('lang', 'de');
      await expectAccessible(page);
      await page.unrouteAll();
      await page.getByRole('button', { name: 'Noch mal versuchen' }).click();
      await expect(page.getByRole('grid')).toBeVisible();
    });
  }

  test('a file that fails later is reported in the language on screen', async ({ page }) => {
    await open(page, './?guest=1&lang=fr');
    await page.route('**/*.js', (route) => route.abort());
    await choose(page, 'garden');
    await expect(page.getByRole('heading')).toContainText('ne s’est pas chargé');
    await page.unrouteAll();
    await page.getByRole('button', { name: 'Réessayer' }).click();
    await expect(choice(page, 'garden')).toBeVisible();
  });
});

test('a place that is not on the device says what to do, and leads back', async ({ page }) => {
  await open(page, './?guest=1');
  await page.route('**/schemes/index.json', (route) => route.abort());
  await choose(page, 'lists', 'schemes');
  await expect(page.getByRole('main')).toContainText('Go online once to fetch it.');
  await expectFits(page);
  await page.getByRole('button', { name: 'Back' }).click();
  await expect(choice(page, 'schemes')).toBeVisible();
});

test('a worker that does not load fails its job, and the next job starts another', async ({
  page,
}) => {
  await page.addInitScript(() => {
    let started = 0;
    window.Worker = class extends Worker {
      constructor(url, options) {
        super(started++ === 0 ? 'missing.js' : url, options);
      }
    };
  });
  await open(page, `${HANGMAN}&guest=1`);
  await guess(page, 'ez');
  await giveUp(page);
  await choose(page, 'replay', 'review');
  await notices(page).getByRole('button').click();
  await choose(page, 'review');
  await expect(page.getByRole('region', { name: 'The coach’s notes' })).toContainText('Skill');
});
