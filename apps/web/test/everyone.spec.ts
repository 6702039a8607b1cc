import {
  choice,
  choose,
  expect,
  expectAccessible,
  expectFits,
  expectStatus,
  open,
  resign,
  said,
  screen,
  test,
} from './harness.ts';
import { guess, HANGMAN, pasteList } from './steps.ts';

test('the home page and a game pass axe on a desktop', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page, '/?guest=1');
  await expectFits(page);
  await expectAccessible(page);
  await choose(page, 'garden', 'play');
  await expectStatus(page, 'playing');
  await expectAccessible(page);
});

test('at 200% zoom nothing scrolls sideways, and the commands are in reach', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await open(page, '/?guest=1');
  await expectFits(page, 'sideways');
  await choose(page, 'hangman', 'play', 'animals');
  await resign(page);
  await expectStatus(page, 'lost');
  await expectFits(page, 'sideways');
  await expect(choice(page, 'again')).toBeInViewport({ ratio: 1 });
});

async function win(page) {
  await open(page, '/?guest=1');
  await choose(page, 'lists');
  await pasteList(page, 'ox');
  await choose(page, 'play');
  await expectStatus(page, 'playing');
  await page.evaluate(() => {
    window.motions = [];
    addEventListener('animationstart', (event) => window.motions.push(event.animationName));
  });
  await page.keyboard.type('ox');
  await expectStatus(page, 'won');
}

test('a win is celebrated, without getting in the way', async ({ page }) => {
  await win(page);
  await page.waitForFunction(() => window.motions.some((name) => name.includes('fall')));
  await choose(page, 'again');
  await expectStatus(page, 'playing');
});

test('with reduced motion, a win moves nothing', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await win(page);
  expect(await page.evaluate(() => [...window.motions, ...document.getAnimations()])).toEqual([]);
});

test('with forced colours, controls keep an edge and the focus shows', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await open(page, '/?guest=1');
  await choose(page, 'language');
  await expect(screen(page, 'language')).toBeVisible();
  await expect(choice(page, 'en').locator('svg')).toBeVisible();
  await page.keyboard.press('ArrowUp');
  await expect(page.locator(':focus')).toHaveCSS('outline-style', 'solid');
  await expect(choice(page, 'en')).toHaveCSS('border-top-color', 'rgb(0, 0, 0)');
});

test('the same refusal twice is announced twice', async ({ page }) => {
  await open(page, `${HANGMAN}&guest=1`);
  await guess(page, 'e');
  await page.keyboard.press('e');
  await expect(said(page)).toContainText('already');
  const first = await said(page).locator('p').elementHandle();
  await page.keyboard.press('e');
  await page.waitForFunction((node) => !node.isConnected, first);
  await expect(said(page)).toContainText('already');
});

test('no move shifts the board', async ({ page }) => {
  await open(page, `${HANGMAN}&guest=1`);
  const board = page.getByRole('region', { name: 'Board' });
  const before = await board.boundingBox();
  await guess(page, 'ez');
  await page.keyboard.press('4');
  await expect(said(page)).toContainText('Only letters');
  expect(await board.boundingBox()).toEqual(before);
});

test('Escape closes More before it leaves the game, and the focus is kept', async ({ page }) => {
  await open(page, `${HANGMAN}&guest=1`);
  await choose(page, 'more');
  await page.keyboard.press('Escape');
  await expect(choice(page, 'resign')).toBeHidden();
  await expect(choice(page, 'more')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(choice(page, 'hangman')).toBeFocused();
});
