import type { Page } from '@playwright/test';
import { answer, choice, choose, expect, expectStatus, open, resign, screen } from '../harness.ts';

type Stop = (name: string) => Promise<void>;
export type Tour = (page: Page, stop: Stop) => Promise<void>;

/** Walks that between them stop at every page of the site, in any language. */
export const tours: Record<string, Tour> = {
  async welcome(page, stop) {
    const at = stopper(page, stop);
    await open(page, './');
    await at('welcome-name');
    await at('language', 'language');
    await choose(page, 'back');
    await screen(page, 'welcome-name').waitFor();
    await answer(page, 'Maximiliane-Alexandrina');
    await screen(page, 'welcome-age').waitFor();
    await answer(page, 'six');
    await page.locator('#page-error').waitFor();
    await at('welcome-age');
    await answer(page, '5');
    await at('too-young');
    await open(page, './');
    await answer(page, 'Mia');
    await screen(page, 'welcome-age').waitFor();
    await answer(page, '6');
    await at('welcome-easier');
    await at('album', 'easier', 'album');
    await at('settings', 'back', 'settings');
    await at('word-language', 'back', 'hangman', 'options', 'option:word-lang');
    await at('play', 'back', 'play', 'animals');
    await page.locator('[data-move="/clue"]').click();
    await page.locator('[data-word-picture]').waitFor();
    await stop('picture');
    await at('play', 'back', 'spell', 'play', 'animals');
    await open(page, 'garden/?guest=1&mode=odd');
    await at('problem');
  },

  async game(page, stop) {
    const at = stopper(page, stop);
    await open(page, './?guest=1');
    await at('lobby', 'hangman');
    await at('rules', 'rules');
    await at('options', 'back', 'options');
    await at('options', 'fold');
    await at('ask', 'play');
    await at('secret', 'secret');
    await choose(page, 'back', 'animals');
    await expectStatus(page, 'playing');
    await page.locator('[data-letter]').first().click();
    await choose(page, 'more');
    await expect(choice(page, 'resign')).toBeVisible();
    await stop('more');
    await at('give-up', 'resign');
    await at('share', 'resign', 'share');
    await choose(page, 'back', 'replay', 'review');
    await page.locator('dl').waitFor();
    await at('replay');
  },

  async records(page, stop) {
    const at = stopper(page, stop);
    await open(page, 'garden/?guest=1&daily');
    await resign(page);
    await expectStatus(page, 'lost');
    await choose(page, 'back', 'hangman', 'play', 'animals');
    await expectStatus(page, 'playing');
    await page.locator('[data-letter]').first().click();
    await choose(page, 'back');
    await at('menu');
    await at('stats', 'stats');
    await at('game-stats', 'garden');
    await at('history', 'back', 'back', 'history');
    await at('dailies', 'back', 'dailies');
    await at('daily-date', 'pick-date');
  },

  async settings(page, stop) {
    const at = stopper(page, stop);
    await open(page, './?guest=1');
    await at('open-code', 'open-code');
    await at('players', 'back', 'players');
    await at('confirm', 'delete-player');
    await at('players', 'delete');
    await page.locator('[role="alert"] button').click();
    await choose(page, 'back');
    await at('menu');
    await at('settings', 'settings');
    await at('settings', 'fold');
    await at('export', 'export');
    await at('import', 'back', 'import');
  },

  async term(page, stop) {
    const at = stopper(page, stop);
    await open(page, './?guest=1');
    await choose(page, 'lists');
    await page.getByRole('textbox').fill('Week 1: silent letters\ngoose/geese\nlamb\nWeek 2\nox');
    await page.locator('form button').click();
    await at('list-section');
    await at('list-preview', 'section:Week 1: silent letters');
    await at('list-lang', 'list-lang');
    await at('list-preview', 'lang:en-GB');
    await at('add-list', 'back');
    await choose(page, 'back', 'lists');
    await page.locator('[data-choice^="list:"]').click();
    await at('list');
  },

  async lists(page, stop) {
    const at = stopper(page, stop);
    await open(page, './?guest=1');
    await at('add-list', 'lists');
    await page
      .getByRole('textbox')
      .fill('Donaudampfschifffahrtsgesellschaft\tboats\nox\tfarm\n42\tno');
    await page.locator('form button').click();
    await at('list-preview');
    await at('worksheet', 'worksheet');
    await at('class-link', 'back', 'class-link');
    await at('assignment', 'make-link');
    await at(
      'lesson-done',
      'back',
      'back',
      'practise',
      'resign',
      'resign',
      'again',
      'resign',
      'resign',
      'again',
    );
    await at('hand-in', 'hand-in');
    const link = await page.locator('textarea').inputValue();
    await at('pupil', 'next-pupil');
    await page.evaluate((href) => (location.hash = new URL(href).hash), link);
    await at('class-grid');
    await at('grid-rows', 'grid-rows');
    await at('class-results', 'back', 'back');
  },

  async spelling(page, stop) {
    const at = stopper(page, stop);
    await open(page, './?guest=1');
    await at('meadow', 'meadow');
    await at('grown-up', 'grown-up');
    await at('schemes', 'back', 'back', 'lists', 'schemes');
    await at('list-section', 'scheme:england-2');
    await at('list', 'section:Week 5: Silent k, g and w');
  },

  async classes(page, stop) {
    const at = stopper(page, stop);
    await open(page, './?guest=1');
    await at('classes', 'classes');
    await at('register', 'new-class');
    await page.getByRole('textbox').fill('Name\tGroup\nMaximiliane-Alexandrina\tRed\nBo\tBlue');
    await page.locator('form button').click();
    await at('name-class');
    await answer(page, '3B');
    await at('class-key');
    await at('class-book', 'key-kept');
    await at('class-set', 'class-set');
    await at('work-link', 'set-test');
    await at('class-book', 'back');
    await at('class-pupils', 'class-pupils');
    await at('class-groups', 'class-groups');
    await at('class-help', 'back', 'back', 'class-help');
    await at('class-reports', 'back', 'class-reports');
    await at('class-settings', 'back', 'class-settings');
  },
};

/** Takes some choices, and stops at the screen that they lead to. */
function stopper(page: Page, stop: Stop) {
  return async (id: string, ...choices: string[]) => {
    for (const next of choices) {
      // Many pages have a `back`, so each must be gone before the next is looked for.
      await choice(page, next).waitFor({ state: 'attached' });
      const before = await page.locator('main').innerText();
      await choose(page, next);
      await expect(page.locator('main')).not.toHaveText(before, { useInnerText: true });
    }
    await expect(screen(page, id)).toBeVisible();
    await stop(id);
  };
}
