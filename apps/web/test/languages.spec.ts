import { choice, choose, expect, open, screen, test } from './harness.ts';
import { arrive, expectGuessed, guess, HANGMAN } from './steps.ts';

test.describe('in a Turkish browser', () => {
  test.use({ locale: 'tr-TR' });

  test('the site follows the browser, unless the address names a language', async ({ page }) => {
    await open(page, '/');
    await expect(page.locator('html')).toHaveAttribute('lang', 'tr');
    await expect(choice(page, 'language')).toContainText('Türkçe');
    await open(page, '/?lang=ru');
    await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
    await expect(page).toHaveTitle(/[а-я]/);
  });

  test('a page loads no messages in another language', async ({ page }) => {
    const scripts: Promise<string>[] = [];
    page.on(
      'response',
      (response) => /\.js(on)?$/.test(response.url()) && scripts.push(response.text()),
    );
    await open(page, `${HANGMAN}&guest=1`);
    const catalogues = (await Promise.all(scripts)).filter((text) =>
      /"?games\.garden\.title"?:/.test(text),
    );
    expect(catalogues).toHaveLength(1);
    expect(catalogues[0]).not.toContain('Play again');
  });
});

test('the language can change mid-game, and is remembered', async ({ page }) => {
  await arrive(page, HANGMAN);
  await guess(page, 'e');
  await choose(page, 'rules', 'language', 'de');
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await page.reload();
  await expect(screen(page, 'rules')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await choose(page, 'language', 'en');
  await expect(screen(page, 'rules')).toBeVisible();
  await choose(page, 'back');
  await expectGuessed(page, 'e');
});
