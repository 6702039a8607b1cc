import { answer, choice, choose, expect, expectStatus, open, screen, test } from './harness.ts';
import {
  arrive,
  download,
  expectGuessed,
  giveUp,
  guess,
  HANGMAN,
  notices,
  pickFile,
  savedGames,
  stored,
} from './steps.ts';

test('every move that was shown is there after the tab is killed', async ({ page, context }) => {
  await arrive(page, HANGMAN);
  await guess(page, 'eaz');
  await page.close({ runBeforeUnload: false });
  const next = await context.newPage();
  await open(next, '/');
  await choose(next, 'continue');
  await expectGuessed(next, 'eaz');
});

test('a move that was shown behind a slow save outlives its tab', async ({ page, context }) => {
  await arrive(page, HANGMAN);
  await guess(page, 'e');
  await page.evaluate(async () => {
    const opening = indexedDB.open('parlour');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    // A transaction that stays busy keeps every later one waiting.
    const store = opening.result.transaction('texts', 'readwrite').objectStore('texts');
    const spin = () => (store.count().onsuccess = spin);
    spin();
  });
  await guess(page, 'z');
  await page.close({ runBeforeUnload: false });
  const next = await context.newPage();
  await open(next, '/');
  await choose(next, 'continue');
  await expectGuessed(next, 'ez');
});

test('two tabs on one game both keep their moves', async ({ page, context }) => {
  await arrive(page, HANGMAN);
  await guess(page, 'e');
  const other = await context.newPage();
  await open(other, 'hangman/');
  await Promise.all([guess(page, 'zq'), guess(other, 'xj')]);
  await giveUp(other);
  const moves = async (shelf) =>
    (await savedGames(page, shelf)).map(([, text]) => JSON.parse(text).moves.length);
  expect([await moves('unfinished'), await moves('finished')]).toEqual([[3], [4]]);
  await page.reload();
  await expectGuessed(page, 'ezq');
});

test('a tab that is come back to shows the end of a game that another has finished', async ({
  page,
  context,
}) => {
  await arrive(page, HANGMAN);
  await guess(page, 'e');
  const other = await context.newPage();
  await open(other, 'hangman/');
  await giveUp(other);
  await expect.poll(() => savedGames(other, 'finished')).toHaveLength(1);
  // Every tab of a headless browser believes that it has the focus.
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(page.locator('[data-screen="play"]')).toHaveAttribute('data-status', 'lost');
});

test('a damaged record is set aside and named, and the others open', async ({ page }) => {
  await arrive(page, HANGMAN);
  await guess(page, 'e');
  const [[key, text]] = await savedGames(page, 'unfinished');
  const broken = text.slice(0, 40);
  await stored(page, { [key.replace(/[^/]+$/, 'broken-record')]: broken });
  await open(page, '/');
  await expect(notices(page)).toContainText(/set aside.*broken-record/);
  expect(Object.values(await stored(page))).toContain(broken);
  await choose(page, 'continue');
  await expectGuessed(page, 'e');
});

const failures = {
  'is blocked': () =>
    Object.defineProperty(window, 'indexedDB', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  'never answers': () => {
    const open = indexedDB.open.bind(indexedDB);
    // An upgrade that never ends keeps every later opening waiting.
    open('parlour', 1).onupgradeneeded = ({ target }) => {
      const store = target.result.createObjectStore('busy');
      const spin = () => (store.count().onsuccess = spin);
      spin();
    };
  },
  'is full': () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
};

for (const [fault, cause] of Object.entries(failures)) {
  test(`play goes on, with one warning, when storage ${fault}`, async ({ page }) => {
    await page.addInitScript(cause);
    await page.addInitScript(() => {
      window.warnings = new Set();
      new MutationObserver(() => {
        const warning = document.querySelector('.backdrop > [role="alert"] p');
        if (warning?.textContent.includes('cannot save')) window.warnings.add(warning);
      }).observe(document, { subtree: true, childList: true });
    });
    await arrive(page, HANGMAN);
    await guess(page, 'eaz');
    await choose(page, 'back', 'continue');
    await expectGuessed(page, 'eaz');
    expect(await page.evaluate(() => window.warnings.size)).toBe(1);
  });
}

test('the browser is asked to keep what is stored', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.asked = true);
  });
  await arrive(page);
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(true);
});

test('each player has their own games, and markup in a name stays text', async ({ page }) => {
  await arrive(page, HANGMAN);
  await guess(page, 'e');
  await choose(page, 'back', 'players', 'add-player');
  await answer(page, '<img src=x>../Bo');
  await expect(screen(page, 'welcome-age')).toBeVisible();
  await answer(page, '7');
  await choose(page, 'usual');
  await expect(screen(page, 'menu').getByRole('heading')).toContainText('<img src=x>../Bo');
  await expect(choice(page, 'continue')).toBeHidden();
  expect(Object.keys(await stored(page)).join()).not.toMatch(/\.\.|</);
  await choose(page, 'players', 'delete-player', 'delete', 'erase-players', 'delete');
  await choose(page, 'player:first', 'continue');
  await expectGuessed(page, 'e');
  expect(Object.values(await stored(page)).join()).not.toContain('<img');
});

test('an export moves to another browser, and importing twice changes nothing', async ({
  page,
  browser,
  site,
}) => {
  await arrive(page, HANGMAN);
  await giveUp(page);
  await choose(page, 'again');
  await expectStatus(page, 'playing');
  await guess(page, 'e');
  await choose(page, 'back', 'settings', 'export');
  const file = await download(page);

  const other = await browser.newPage({ baseURL: site });
  await arrive(other);
  for (const news of ['2 new games', '0 new games']) {
    await choose(other, 'settings', 'import');
    await pickFile(other, 'parlour.json', file);
    await expect(notices(other)).toContainText(news);
  }
  await choose(other, 'continue');
  await expectGuessed(other, 'e');
  await other.close();
});

test('a wrong or oversized import names the cause and changes nothing', async ({ page }) => {
  await arrive(page);
  await choose(page, 'settings', 'import');
  const before = await stored(page);
  await pickFile(page, 'shopping.json', '{"eggs":6}');
  await expect(screen(page, 'import')).toContainText('not a file exported from Parlour');
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(101 * 2 ** 20)], 'film.json'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  });
  await expect(screen(page, 'import')).toContainText(
    '“film.json” is too big. The limit is 100 MB.',
  );
  expect(await stored(page)).toEqual(before);
});
