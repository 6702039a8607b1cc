import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  choose,
  expect,
  expectAccessible,
  expectStatus,
  host,
  open,
  said,
  screen,
  SITE,
  test,
} from '../harness.ts';
import {
  arrive,
  expectGuessed,
  expectWords,
  guess,
  HANGMAN,
  notices,
  pickFile,
  shownLink,
} from '../steps.ts';

const GAMES = ['hangman', 'garden', 'simon', 'legend', 'spell'];

const WORKBOOK = new URL(
  '../../../../packages/content/test/import/fixtures/three-sheets.xlsx',
  import.meta.url,
);
const OLD_LIST = Buffer.from('Fußball\nBär\nÖl', 'latin1');

test.use({ serviceWorkers: 'allow' });

const keptFiles = (page) =>
  page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(stores.map((store) => store.keys()))).flat().map(({ url }) => url);
  });

/** Waits until the site is kept, and with it any files that have these in their names. */
async function keptOffline(page, ...names: string[]) {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  for (const name of names)
    await expect.poll(async () => (await keptFiles(page)).join()).toContain(name);
}

test('only the languages and pictures in use are fetched, and only those work offline', async ({
  page,
  context,
}) => {
  const { url, close } = await host();
  await open(
    page,
    `${url}hangman/?guest=1&lang=de&word-lang=pl&category=animals&pictures=1&seed=1`,
  );
  await page.keyboard.press('+');
  await keptOffline(page, 'de/messages/legend', 'pl/words/foods', '/pictures/');
  const files = await keptFiles(page);
  const languages = files.flatMap((file) => /content\/\w+\/(\w+)\//.exec(file)?.[1] ?? []);
  expect([...new Set(languages)].sort()).toEqual(['de', 'pl']);
  expect(files.filter((file) => file.includes('/pictures/'))).toHaveLength(1);

  close();
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await page.reload();
  await expectStatus(page, 'playing');
  await page.keyboard.press('+');
  await expect(page.locator('[data-word-picture] img')).not.toHaveJSProperty('naturalWidth', 0);
  await open(page, `${url}spell/?guest=1&lang=de&word-lang=pl&category=foods`);
  await expectStatus(page, 'playing');
  await choose(page, 'language', 'fr');
  await expect(page.locator('#page-error')).toContainText('Französisch ist noch nicht');
  await open(page, `${url}garden/?guest=1&lang=ru`);
  await expect(notices(page)).toContainText('Russisch ist noch nicht');
  await open(page, `${url}hangman/?guest=1&lang=de&word-lang=sv&category=foods`);
  await expect(screen(page, 'problem')).toContainText('Schwedisch ist noch nicht');
});

test('the tables of old encodings are fetched when a file needs them, and then kept', async ({
  page,
  context,
}) => {
  const { url, close } = await host();
  const read = async (file: Buffer) => {
    await open(page, url);
    await choose(page, 'lists', 'add-list');
    await pickFile(page, 'list.txt', file);
  };
  await arrive(page, url);
  await keptOffline(page, 'en/words/foods');
  expect((await keptFiles(page)).join()).not.toContain('chunks/encodings');

  await context.setOffline(true);
  await choose(page, 'lists');
  await pickFile(page, 'list.txt', 'żółw\ngęś');
  await expectWords(page, ['żółw', 'gęś']);
  await read(Buffer.from('\ufeffкот\nдом', 'utf16le'));
  await expectWords(page, ['кот', 'дом']);
  await read(readFileSync(WORKBOOK));
  await expect(page.getByRole('button', { name: 'Week 12' })).toBeVisible();
  await read(OLD_LIST);
  await expect(page.locator('#page-error')).toContainText('Go online once');

  await context.setOffline(false);
  await pickFile(page, 'list.txt', OLD_LIST);
  await expectWords(page, ['Fußball', 'Bär', 'Öl']);
  await keptOffline(page, 'chunks/encodings');

  close();
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await read(Buffer.from('otter\ncafé', 'latin1'));
  await expectWords(page, ['otter', 'café']);
});

test('classes, rooms and schemes are kept at the second visit, and an export needs neither', async ({
  page,
  context,
}) => {
  const { url, close } = await host();
  await arrive(page, url);
  await keptOffline(page, 'en/words/foods');
  expect((await keptFiles(page)).join()).not.toContain('chunks/later');
  await context.setOffline(true);
  await choose(page, 'settings');
  await page.locator('summary').click();
  await choose(page, 'export');
  await expect(screen(page, 'export')).toBeVisible();

  await context.setOffline(false);
  await open(page, url);
  await keptOffline(page, 'later-classes', 'later-rooms', 'schemes/dolch');
  close();
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await open(page, url);
  await choose(page, 'classes');
  await expect(screen(page, 'classes')).toBeVisible();
});

test('when an update has taken away a file that was never kept, Try again brings the update', async ({
  page,
}, info) => {
  const folder = info.outputPath('site');
  cpSync(SITE, folder, { recursive: true });
  const { url, close } = await host(folder);
  await arrive(page, url);
  await keptOffline(page, 'en/words/foods');

  const chunks = join(folder, '_next/static/chunks');
  const old = readdirSync(chunks).find((name) => /^later-classes\.\w+\.js$/.test(name))!;
  const hash = old.split('.')[1]!;
  const runtime = readdirSync(chunks).find((name) => /^webpack-\w+\.js$/.test(name))!;
  const updated = (file) =>
    readFileSync(file, 'utf8').replaceAll(hash, 'second').replaceAll(runtime, 'webpack-second.js');
  renameSync(join(chunks, old), join(chunks, 'later-classes.second.js'));
  writeFileSync(join(chunks, 'webpack-second.js'), updated(join(chunks, runtime)));
  writeFileSync(join(folder, 'index.html'), updated(join(folder, 'index.html')));
  const worker = updated(join(folder, 'sw.js')).replace(/revision:"(\w+)"/g, 'revision:"$1-2"');
  writeFileSync(join(folder, 'sw.js'), worker);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');

  await choose(page, 'classes');
  await page.getByRole('button', { name: 'Try again' }).click();
  await choose(page, 'classes');
  await expect(screen(page, 'classes')).toBeVisible();
  close();
});

for (const path of ['/', '/school/games/']) {
  test(`one build works under ${path}, and offline after one visit`, async ({ page, context }) => {
    const { url, close } = await host(SITE, path);
    const astray: string[] = [];
    context.on('response', (response) => {
      if (response.status() >= 400 || !response.url().startsWith(url)) astray.push(response.url());
    });
    await arrive(page, url);
    await choose(page, 'hangman', 'play', 'animals', 'hint');
    await expect(said(page)).toContainText('Try');
    await expect(page).toHaveURL(`${url}hangman/`);
    await choose(page, 'share');
    expect(await shownLink(page)).toContain(`${url}#`);
    expect(
      await page.evaluate(() =>
        document.fonts.load('800 1em Vollkorn').then((fonts) => fonts.length),
      ),
    ).toBe(1);
    await keptOffline(page, 'en/words/foods');
    expect(astray).toEqual([]);

    close();
    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
    for (const game of GAMES) {
      await open(page, `${url}${game}/?seed=1&category=foods&hero=knight`);
      await expectStatus(page, 'playing');
      if (game !== 'garden') continue;
      await choose(page, 'hint');
      await expect(page.locator('[data-mood="hint"]')).toBeVisible();
    }
    for (const address of ['hangman', 'hangman/index.html']) {
      await open(page, `${url}${address}?seed=2&category=foods`);
      await expectStatus(page, 'playing');
    }
    await open(page, `${url}index.html#P1.nonsense`);
    await expect(screen(page, 'problem')).toBeVisible();
    await open(page, url);
    await choose(page, 'stats');
    await expect(screen(page, 'stats')).toBeVisible();
  });

  test(`a missing page under ${path} leads home`, async ({ page }) => {
    const { url, close } = await host(SITE, path);
    const response = await page.goto(`${url}no/such/page`);
    expect(response!.status()).toBe(404);
    const home = page.getByRole('link', { name: 'Back to the parlour' });
    await expect(home).toHaveAttribute('href', path);
    await home.focus();
    await expectAccessible(page);
    await home.click();
    await expect(screen(page, 'welcome-name')).toBeVisible();
    close();
  });
}

test('an update waits until the game’s tab has closed, and loses nothing', async ({
  page,
  context,
}, info) => {
  const folder = info.outputPath('site');
  cpSync(SITE, folder, { recursive: true });
  const { url, close } = await host(folder, '/games/');
  await arrive(page, url);
  await choose(page, 'lists');
  await pickFile(page, 'old.txt', OLD_LIST);
  await keptOffline(page, 'chunks/encodings');
  await open(page, url + HANGMAN);
  await guess(page, 'e');
  await keptOffline(page, 'en/words/foods');

  const edit = (file, change) =>
    writeFileSync(join(folder, file), change(readFileSync(join(folder, file), 'utf8')));
  edit('index.html', (html) => html.replace('<head>', '<head><meta name="edition" content="2">'));
  const [version] = readdirSync(join(folder, '_next/static/content'));
  cpSync(
    join(folder, '_next/static/content', version),
    join(folder, '_next/static/content/second'),
    { recursive: true },
  );
  writeFileSync(join(folder, '_next/static/chunks/encodings.second.js'), '');
  edit('sw.js', (script) =>
    script
      .replace(/encodings\.\w+\.js/, 'encodings.second.js')
      .replace(/revision:"(\w+)"/g, 'revision:"$1-2"')
      .replace(`folder:"_next/static/content/${version}`, 'folder:"_next/static/content/second'),
  );
  await page.evaluate(async () => {
    window.undisturbed = true;
    await (await navigator.serviceWorker.ready).update();
  });
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
  const kept = (await keptFiles(page)).join();
  for (const name of ['second/en/words/foods', 'encodings.second']) expect(kept).toContain(name);
  await guess(page, 'z');
  expect(await page.evaluate(() => window.undisturbed)).toBe(true);

  // A page of the site would race with the change of workers, so it is watched from one outside.
  const next = await context.newPage();
  await next.goto(new URL('/elsewhere', url).href);
  const workers = () =>
    next.evaluate(async (site) => {
      const { active, waiting } = await navigator.serviceWorker.getRegistration(site);
      return [active?.state, waiting?.state];
    }, url);
  expect(await workers()).toEqual(['activated', 'installed']);
  await page.close();
  await expect.poll(workers).toEqual(['activated', undefined]);

  await open(next, url);
  await expect(next.locator('meta[name="edition"]')).toBeAttached();
  await choose(next, 'continue');
  await expectGuessed(next, 'ez');
  close();
});

test('the site can be installed', async ({ page, context, request }) => {
  await open(page, 'garden/?guest=1');
  const { url, errors, data } = await (
    await context.newCDPSession(page)
  ).send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { icons, display } = JSON.parse(data!);
  expect(display).toBe('standalone');
  for (const { src, sizes } of icons.filter(({ type }) => type === 'image/png')) {
    const png = await (await request.get(new URL(src, url).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test('the policy stops scripts that are not the site’s own', async ({ browser, site }) => {
  const page = await browser.newPage();
  await open(page, site);
  const ran = await page.evaluate(() => {
    document.head.append(
      Object.assign(document.createElement('script'), { text: 'window.ran = true' }),
    );
    return 'ran' in window;
  });
  expect(ran).toBe(false);
  await page.close();
});

test('without scripts, each page still says what it is', async ({ browser, site }) => {
  const page = await browser.newPage({ javaScriptEnabled: false, baseURL: site });
  const titles = new Set<string>();
  for (const route of [...GAMES.map((game) => `${game}/`), './']) {
    await page.goto(route);
    titles.add(await page.title());
    await expect(page.getByRole('heading')).toBeVisible();
    await expect(page.locator('meta[name="description"]')).toHaveAttribute(
      'content',
      /ages six and up/,
    );
    await expect(page.locator('meta[property="og:image"]')).toHaveAttribute(
      'content',
      /social\.png$/,
    );
  }
  expect(titles.size).toBe(GAMES.length + 1);
  expect(readdirSync(SITE)).toContain('social.png');
  await expect(page.getByRole('link')).toHaveCount(GAMES.length);
  await page.close();
});
