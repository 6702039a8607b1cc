import { seedChance } from './child.ts';
import {
  answer,
  choose,
  expect,
  expectAccessible,
  expectFits,
  expectStatus,
  host,
  open,
  screen,
  test,
} from './harness.ts';
import { arrive, shownLink } from './steps.ts';

test('a week of a scheme is picked, printed and spelt, and a slip is explained', async ({
  page,
}) => {
  await seedChance(page, 1);
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await arrive(page);
  await choose(page, 'lists');
  expect(fetched.join()).not.toContain('/schemes/');
  await choose(page, 'schemes', 'scheme:england-2');
  await expectAccessible(page);
  await choose(page, 'section:Week 5: Silent k, g and w');
  await expect(screen(page, 'list')).toBeVisible();
  await page.reload();
  await expect(screen(page, 'list')).toContainText('Now we only write them');
  await choose(page, 'worksheet');
  await expect(screen(page, 'worksheet')).toContainText(/gnaw.*Open Government Licence/s);
  await choose(page, 'back', 'spell');

  // With no voice, the word is shown first.
  const word = await page.locator('[data-step="look"] .card [lang] .unseen').textContent();
  await page.keyboard.press('Enter');
  await page.keyboard.type(word.slice(1));
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-step="review"]')).toContainText(/silent letter|sounds like it/);
  await expectFits(page);
});

test('a word and its clue are sent to another device', async ({ page, otherDevice }) => {
  await arrive(page);
  await choose(page, 'hangman', 'play', 'secret');
  await page.locator('#answer').fill('otter');
  await choose(page, 'secret-send');
  await expect(page.getByLabel('want to send')).toHaveValue('otter');
  await answer(page, 'otter');
  await expect(screen(page, 'secret-clue')).toBeVisible();
  await answer(page, 'We saw one by the river.');
  const child = await otherDevice();
  await arrive(child, await shownLink(page));
  await child.getByRole('button', { name: 'Clue' }).click();
  await expect(screen(child, 'play')).toContainText('We saw one by the river.');
  await child.keyboard.type('oter');
  await expectStatus(child, 'won');
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('once the schemes have been opened, they all work offline', async ({ page }) => {
    const { url, close } = await host();
    const isKept = (name) =>
      page.evaluate(async (name) => {
        const stores = await Promise.all((await caches.keys()).map((key) => caches.open(key)));
        const kept = (await Promise.all(stores.map((store) => store.keys()))).flat();
        return kept.some((request) => request.url.includes(name));
      }, name);
    await arrive(page, url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await expect.poll(() => isKept('en/words/foods')).toBe(true);
    expect(await isKept('/schemes/')).toBe(false);
    await choose(page, 'lists', 'schemes');
    await expect.poll(() => isKept('schemes/dolch')).toBe(true);

    close();
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    await open(page, url);
    await choose(page, 'lists', 'schemes', 'scheme:dolch', 'section:Week 2: Tiny words', 'spell');
    await expectStatus(page, 'playing');
  });
});

test('rows that are unticked in quick succession never tick themselves again', async ({ page }) => {
  await arrive(page);
  await choose(page, 'lists', 'schemes', 'scheme:england-2', 'section:Week 5: Silent k, g and w');
  await page.getByRole('button', { name: 'Edit the list' }).click();
  await expect(page.getByLabel('Use: knock')).toBeChecked();
  const undone = await page.getByLabel(/^Use: /).evaluateAll(async (all) => {
    const [boxes, ticked] = [all.slice(0, 6), new Set()];
    for (const box of boxes) box.click();
    while (document.querySelectorAll('[data-included="false"]').length < boxes.length) {
      await new Promise((resolve) => setTimeout(resolve));
      for (const box of boxes) if (box.checked) ticked.add(box.ariaLabel);
    }
    return [...ticked];
  });
  expect(undone).toEqual([]);
  await expect(page.locator('[data-included="false"]')).toHaveCount(6);
});
