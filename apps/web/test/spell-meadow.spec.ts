import type { Page } from '@playwright/test';
import { giveVoice, nonReader, seedChance } from './child.ts';
import { choose, expect, expectAccessible, expectFits, open, screen } from './harness.ts';
import { set, test, welcome } from './harness.ts';

const isOn = async (page: Page) =>
  (await screen(page, 'play').getAttribute('data-status')) === 'playing';

/** Presses each letter by its shape. It is done in the page, as ten games have some six hundred. */
const pressLetters = (page: Page, word: string) =>
  page.getByRole('group', { name: 'Letters' }).evaluate(async (tray, letters) => {
    for (const letter of letters) {
      const keys = [...tray.querySelectorAll('button:not([aria-disabled="true"], :disabled)')];
      keys.find((key) => key.textContent === letter).click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, word.toLowerCase());

/** Spells what the voice says. A word of over four letters is back to front until it has been met. */
async function playByEar(page: Page, met: Set<string>): Promise<void> {
  const child = nonReader(page);
  while (await isOn(page)) {
    // The word is the only thing that is said twice, with its sentence between.
    const dictated = async () =>
      (await child.heard()).find((text, at, all) => text === all[at + 2]);
    await expect.poll(dictated, { intervals: [20] }).toBeTruthy();
    const word = await dictated();
    const backwards = [...word].reverse().join('');
    const slips = word.length > 4 && !met.has(word) && backwards !== word;
    met.add(word);
    // After a slip or two the word is shown, and the closed eye covers it.
    if (await child.sees('closed eye')) await child.presses('closed eye');
    await pressLetters(page, slips ? backwards : word);
    await child.presses('tick');
    const hasMovedOn = async () => (await child.heard()).length > 0 || !(await isOn(page));
    await expect.poll(hasMovedOn, { intervals: [20] }).toBe(true);
    if (slips) await child.presses('arrow onward');
  }
}

test('a child who cannot read grows a meadow over ten days, by pictures and voice', async ({
  page,
}) => {
  test.slow();
  await giveVoice(page);
  await page.clock.setFixedTime('2026-09-07T17:00');
  await open(page, './');
  const child = nonReader(page);
  await child.presses('loudspeaker');
  await child.hears(/What shall we call you/);
  await child.presses('arrow onward');
  await child.hears(/How old are you/);
  await page.getByRole('button', { name: '6' }).click();
  await child.picks(/Easier games/);
  await child.hears(/What shall we play/);

  const met = new Set<string>();
  const flowers = [];
  const heardAtWins = [];
  // The weekend is missed, and nothing is said of it.
  for (const day of [7, 8, 9, 10, 11, 14, 15, 16, 17, 18]) {
    await page.clock.setFixedTime(new Date(2026, 8, day, 17));
    await seedChance(page, day);
    await open(page, './');
    await child.picks(/meadow/);
    await child.hears(/^Play$/m);
    expect((await child.heard()).join()).not.toMatch(/streak|missed|days? (left|ago)/i);
    await child.picks(/^Play$/);
    const before = met.size;
    await playByEar(page, met);
    expect(met.size).toBeGreaterThan(before);
    await child.hears(/meadow/);
    heardAtWins.push(...(await child.heard()));
    const result = await page.getByRole('status', { name: 'Messages' }).boundingBox();
    expect(result.width).toBeGreaterThan(160);
    await expectFits(page);
    await child.picks(/meadow/);
    await expect(page.locator('[data-stage]')).toHaveCount(Math.min(met.size, 55));
    flowers.push(await page.locator('[data-stage="flower"]').count());
  }

  expect(flowers.slice(0, 2)).toEqual([0, 0]);
  expect(flowers.at(-1)).toBeGreaterThanOrEqual(10);
  expect(heardAtWins.join()).toMatch(/new sticker/);
  await child.hears(/You have grown \d+ flowers/);
  await expect(page.locator('[data-visitor="snail"]')).toBeVisible();
  await expectFits(page);
  await expectAccessible(page);

  await child.forget();
  await page.locator('[data-stage="flower"] path').last().dispatchEvent('click');
  const word = await page.locator('[data-touched]').innerText();
  expect(met).toContain(word);
  await child.hears(RegExp(`^${word}$`, 'm'));

  await choose(page, 'grown-up');
  await expect(page.getByRole('table').first()).toContainText(word);
  await expectAccessible(page);
  const sheets = (await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g);
  expect(sheets).toHaveLength(1);
});

test('with read-aloud off, a new sticker is revealed at the win and says its word in the album', async ({
  page,
}) => {
  await giveVoice(page);
  await open(page, './');
  await welcome(page);
  await open(page, 'spell/?category=animals&pictures=1&level=jumble&seed=1');
  const met = new Set<string>();
  await playByEar(page, met);
  await expect(page.locator('[data-prize] [data-word-picture]')).toHaveCount(8);
  await expectFits(page);
  await expectAccessible(page);
  await choose(page, 'album');
  const [word] = met;
  await nonReader(page).forget();
  await page.getByRole('button', { name: word, exact: true }).click();
  await expect.poll(nonReader(page).heard).toEqual([word]);
});

test('a grown-up’s choice of scheme outlasts a reload', async ({ page }) => {
  await open(page, './');
  await welcome(page);
  await choose(page, 'meadow', 'grown-up');
  await set(page, 'path-scheme', 'dolch');
  await expect(page.getByRole('combobox')).toHaveValue('dolch');
  await page.reload();
  await expect(page.getByRole('combobox')).toHaveValue('dolch');
});
