import type { Page } from '@playwright/test';
import { arriveAtSix, giveVoice, isOn, nonReader, pressLetters, seedChance } from './child.ts';
import { choose, expect, expectAccessible, expectFits, open } from './harness.ts';
import { choice, said, set, test, welcome } from './harness.ts';
import { giveVoices, HERE } from './spell-voices.ts';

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
  await page.clock.setFixedTime(new Date(2026, 8, 7, 17));
  const child = await arriveAtSix(page, 1);

  const met = new Set<string>();
  const flowers = [];
  // The weekend is missed, and nothing is said of it.
  for (const day of [7, 8, 9, 10, 11, 14, 15, 16, 17, 18]) {
    await page.clock.setFixedTime(new Date(2026, 8, day, 17));
    await open(page, './');
    await child.picks(/meadow/);
    await child.hears(/^Play$/m);
    expect((await child.heard()).join()).not.toMatch(/streak|missed|days? (left|ago)/i);
    await child.picks(/^Play$/);
    const before = met.size;
    await playByEar(page, met);
    expect(met.size).toBeGreaterThan(before);
    if (day === 7) await child.hears(/new sticker/);
    await child.hears(/meadow/);
    const result = await page.getByRole('status', { name: 'Messages' }).boundingBox();
    expect(result.width).toBeGreaterThan(160);
    await expectFits(page);
    await child.picks(/meadow/);
    await expect(page.locator('[data-stage]')).toHaveCount(Math.min(met.size, 55));
    flowers.push(await page.locator('[data-stage="flower"]').count());
  }

  expect(flowers.slice(0, 2)).toEqual([0, 0]);
  expect(flowers.at(-1)).toBeGreaterThanOrEqual(10);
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

test('with no voice, a word that comes back is asked by its sentence, and may be looked at', async ({
  page,
}) => {
  await seedChance(page, 1);
  await page.clock.setFixedTime(new Date(2026, 8, 7, 17));
  await open(page, './');
  await welcome(page);
  await choose(page, 'meadow', 'play');
  const shown = page.locator('[data-step="look"] .card [lang] .unseen');
  const riddle = page.getByText('You have met this word');
  const met = [];
  // Two slips, or the second game would look for the level again.
  for (let turn = 0; turn < 14; turn++) {
    met.push(await shown.textContent());
    await page.keyboard.type(`${turn < 2 ? 'q' : met.at(-1)}\n`);
    if (turn < 2) await page.locator('[data-step="review"] .primary').click();
    await expect(page.locator('[data-step="write"]')).toBeHidden();
  }
  await expect(said(page)).toContainText('10 of 12');
  await expect(said(page)).not.toContainText('Seen before writing');
  await choose(page, 'meadow', 'grown-up');
  await expect(page.getByText('Seen before writing: 12 of 12.')).toBeVisible();
  await choose(page, 'back', 'play');
  let number = 1;
  while (await shown.or(riddle).evaluate((found) => found.matches('.unseen'))) {
    const word = await shown.textContent();
    await page.keyboard.type(`${word}\n`);
    await expect(page.getByText(`Word ${++number} of 10`)).toBeVisible();
  }
  await expect(page.getByText(/^[\w_]( _)+$/)).toBeVisible();
  await expectFits(page);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Show the word' }).click();
  expect(met).toContain(await shown.textContent());
});

test.describe('after a reload in the middle of a game, with read-aloud on', () => {
  async function begin(page: Page): Promise<void> {
    await seedChance(page, 1);
    await open(page, './');
    await welcome(page);
    await choose(page, 'settings');
    await set(page, 'read-aloud', true);
    await choose(page, 'back', 'meadow', 'play');
    await expect(page.locator('[data-step]')).toBeVisible();
  }

  test('the word is said after the news, and not before it too', async ({ page }) => {
    const spoken = await giveVoices(page, [HERE]);
    await begin(page);
    await page.keyboard.type('q\n');
    await expect(page.locator('[data-step="review"]')).toBeVisible();
    await page.reload();
    await expect.poll(async () => (await spoken()).length).toBeGreaterThan(3);
    expect((await spoken())[0]).toEqual(['Here', 'On we go!']);
  });

  test('a device with no voice keeps its live region and its sound switch', async ({ page }) => {
    await giveVoices(page, []);
    await begin(page);
    await expect(page.locator('[data-step="look"] .card [lang]')).toBeVisible();
    await page.reload();
    await expect(page.locator('[data-step="look"]')).toBeVisible();
    await expect(said(page)).not.toHaveAttribute('aria-live', 'off');
    await expect(choice(page, 'mute')).toBeVisible();
  });
});

test('with no voice, the first word does not wait for voices that never came', async ({ page }) => {
  await giveVoices(page, []);
  await page.addInitScript(() => (performance.now = () => window.elapsed ?? 0));
  await open(page, './?guest=1');
  await choose(page, 'meadow');
  await page.evaluate(() => (window.elapsed = 1000));
  await choose(page, 'play');
  await expect(page.locator('[data-step="look"]')).toBeVisible();
  await expect(said(page)).toHaveText('Look at each word, cover it, and write it.');
});
