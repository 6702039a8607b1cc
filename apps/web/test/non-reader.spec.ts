import { contentFiles } from '@parlour/content/files';
import type { Page } from '@playwright/test';
import { arriveAtSix, giveVoice, isOn, nonReader } from './child.ts';
import { answer, choose, expect, expectAccessible, expectFits } from './harness.ts';
import { expectStatus, open, said, screen, test } from './harness.ts';
import { stored } from './steps.ts';

/** Any seed would pass. This one deals short games. */
const SEED = 1;

/** What a child would call the animal in a picture. */
function wordFor(picture: string): string {
  const animals = JSON.parse(new Map(contentFiles()).get('en/words/animals'));
  return animals.find((row) => row.includes(picture))[1];
}

const key = (page: Page, letter: string) =>
  page.locator('button:not([aria-disabled="true"])').getByText(letter, { exact: true }).first();

async function takeBox(page: Page, name: RegExp) {
  const child = await arriveAtSix(page, SEED);
  await child.picks(name);
  await child.picks(/Rules and story/);
  await child.hears(/How to play/);
  await child.picks(/^Play$/);
  return child;
}

async function playAgainAndLeave(page: Page): Promise<void> {
  const child = nonReader(page);
  await child.picks(/Play again/);
  await expectStatus(page, 'playing');
  await child.presses('arrow back');
  await child.hears(/What shall we play/);
  const [profile] = Object.entries(await stored(page)).filter(([name]) => /profile$/.test(name));
  expect(profile[1]).not.toMatch(/"age"|young/);
}

test.describe('a child who cannot read', () => {
  test('gets into Hangman, and on to its next round', async ({ page }) => {
    const child = await takeBox(page, /Hangman/);
    await child.picks(/Animals/);
    await child.picks(/picture/);
    await child.hears(/Clue: /);
    const word = wordFor(await child.seesPicture());
    await expectFits(page);
    await expectAccessible(page);
    expect((await page.getByRole('toolbar').innerText()).replace(/\s/g, '')).toMatch(/^abcd.*xyz$/);
    for (const letter of new Set(word)) {
      await key(page, letter).click();
      await child.hears(RegExp(`${letter.toUpperCase()} is in the word`));
    }
    await child.hears(RegExp(`The answer is “${word}”[^]*new sticker`));
    await playAgainAndLeave(page);
    await child.picks(/Stickers/);
    await child.hears(/You have 1 sticker/);
    await expectAccessible(page);
    await child.forget();
    await page.locator('main [data-word-picture]').click();
    await child.hears(RegExp(`^${word}$`, 'm'));
    await child.presses('arrow back');
  });

  test('gets into Garden, and on to its next round', async ({ page }) => {
    const child = await takeBox(page, /Garden/);
    await child.hears(/Lives left/);
    for (const tile of await page.getByRole('gridcell').all()) {
      if (!(await isOn(page))) break;
      await child.forget();
      await tile.click({ force: true });
      await child.hears(/./);
    }
    await playAgainAndLeave(page);
  });

  test('gets into Simon, and on to its next round', async ({ page }) => {
    const child = await takeBox(page, /Simon/);
    await child.hears(/Press Start/);
    await child.presses('triangle');
    while (await isOn(page)) {
      await child.hears(/play it back|You reached/);
      // One pad over and over soon goes wrong, as the song never has four alike.
      if (await isOn(page)) await page.locator('[data-pad]').first().click({ force: true });
      await page.waitForTimeout(300);
    }
    await playAgainAndLeave(page);
  });

  test('gets into Legend, and on to its next round', async ({ page }) => {
    const child = await takeBox(page, /Legend/);
    await child.picks(/Knight/);
    await child.hears(/Find three keys/);
    await child.picks(/^Fight$/);
    await child.hears(/Next: /);
    await child.picks(/^Light Attack$/);
    await child.hears(/you deal \d+/);
    // The child now knows the dagger by sight, and elsewhere takes the first thing that lights up.
    const dagger = page.locator('main button', { hasText: '🗡️' });
    const scene = () => page.locator('main').innerText();
    while (await isOn(page)) {
      const place = await scene();
      if (await dagger.isVisible()) {
        await child.forget();
        await dagger.click();
      } else await child.picksFirstNamed();
      // The last screen is read on until the move is saved, so hearing something is not enough.
      await expect.poll(scene, { intervals: [30] }).not.toBe(place);
      await child.hears(/./);
    }
    await child.hears(/Your legend ends here|Javanest is free/);
    await playAgainAndLeave(page);
  });

  test('gets into Spelling, and on to its next round', async ({ page }) => {
    const child = await takeBox(page, /Spelling/);
    await child.picks(/Animals/);
    while (await isOn(page)) {
      const word = wordFor(await child.seesPicture());
      await child.hears(RegExp(`^${word}$`, 'm'));
      for (const letter of word) await key(page, letter).click();
      await child.presses('tick');
      await child.hears(/./);
    }
    await playAgainAndLeave(page);
  });
});

test('read-aloud takes over from the live region, and hands back when the sound is off', async ({
  page,
}) => {
  const child = await arriveAtSix(page, SEED);
  await choose(page, 'garden', 'play');
  await expect(said(page)).toHaveAttribute('aria-live', 'off');
  await choose(page, 'mute');
  await expect(said(page)).not.toHaveAttribute('aria-live');
  await child.forget();
  await page.getByRole('gridcell').first().click({ force: true });
  await expect(said(page)).toContainText(/row 1/i);
  await page.waitForTimeout(400);
  expect(await child.heard()).toEqual([]);
});

test('a device with no voice says so, and keeps its live region', async ({ page }) => {
  await giveVoice(page, 'fr-FR');
  await open(page, './');
  await answer(page, 'Mia');
  await screen(page, 'welcome-age').waitFor();
  await answer(page, '7');
  await choose(page, 'easier');
  await expect(page.getByText('no English voice')).toBeVisible();
  await choose(page, 'garden');
  await screen(page, 'lobby').waitFor();
  await expect(page.getByText('no English voice')).toBeHidden();
  await choose(page, 'play');
  await expect(said(page)).not.toHaveAttribute('aria-live');
});

test('a game loads no picture but its word’s, and an emoji stands in if it cannot', async ({
  page,
}) => {
  const asked: string[] = [];
  await page.route('**/pictures/*', (route) => {
    asked.push(route.request().url());
    return route.abort();
  });
  await open(page, 'hangman/?guest=1&seed=7&category=animals&pictures=1');
  await page.getByRole('button', { name: 'See the picture' }).click();
  await expect(page.locator('[data-word-picture]')).toHaveText(/\p{Extended_Pictographic}/u);
  expect(new Set(asked).size).toBe(1);
});
