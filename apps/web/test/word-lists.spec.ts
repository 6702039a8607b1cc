import {
  choice,
  choose,
  expect,
  expectAccessible,
  expectFits,
  expectStatus,
  open,
  said,
  screen,
  set,
  test,
} from './harness.ts';
import { arrive, expectWords, giveUp, pasteList, pickFile, shownLink, stored } from './steps.ts';

test.beforeEach(async ({ page }) => {
  await arrive(page);
  await choose(page, 'lists');
});

test('a pasted list is previewed with its skipped lines, and kept without being asked', async ({
  page,
}) => {
  await pasteList(page, 'otter\t<b>swims</b>\nbadger\tdigs\n12345\tnumber');
  await expect(page.getByLabel('Clue 1')).toHaveValue('<b>swims</b>');
  await expect(screen(page, 'list-preview')).toContainText('1 line was skipped');
  await set(page, 'list-title', 'Week 3');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Week 3');
  await open(page, '/');
  await choose(page, 'hangman', 'play', 'list:Week 3');
  await giveUp(page);
  await expect(said(page)).toContainText(/otter|badger/i);
});

test('Back and a reload erase nothing that was typed', async ({ page }) => {
  const box = page.locator('textarea');
  await box.fill('ottr\nbee');
  await choose(page, 'back', 'lists');
  await expect(box).toHaveValue('ottr\nbee');
  await page.getByRole('button', { name: 'Read these words' }).click();
  await page.getByLabel('Word 1').fill('otter');
  await page.getByLabel('Use: bee').click();
  await expect(screen(page, 'list-preview')).toContainText('1 word read');
  await page.reload();
  await expectWords(page, ['otter', 'bee']);
  await expect(page.getByLabel('Use: bee')).not.toBeChecked();
  await page.goBack();
  await expect(box).toHaveValue('ottr\nbee');
});

test('a cell is kept while the cursor is still in it, and stays where it is', async ({ page }) => {
  const kept = async () => Object.values(await stored(page)).join();
  await pasteList(page, 'cat\ndog\nfrend');
  const cell = page.getByLabel('Word 3');
  await cell.fill('dog');
  const placeOf = () =>
    cell.evaluate((box) => Math.round(box.getBoundingClientRect().top + scrollY));
  const place = await placeOf();
  await expect.poll(kept).not.toContain('"frend"');
  await page.keyboard.type('fish');
  await expect.poll(async () => (await kept()).split('"dogfish"').length).toBeGreaterThan(2);
  expect(await placeOf()).toBe(place);
  await page.reload();
  await expectWords(page, ['cat', 'dog', 'dogfish']);

  await page.getByLabel('Add a word').fill('otter');
  await page.goBack();
  await expect(page.locator('textarea')).toBeVisible();
  await page.goForward();
  await expectWords(page, ['cat', 'dog', 'dogfish', 'otter']);
});

test('a word that is added with a pause in it is one word', async ({ page }) => {
  await pasteList(page, 'cat\ndog');
  await page.getByLabel('Add a word').fill('ott');
  await expect.poll(async () => Object.values(await stored(page)).join()).toContain('"ott"');
  await page.keyboard.type('er');
  await page.keyboard.press('Enter');
  await expectWords(page, ['cat', 'dog', 'otter']);
});

test('Tab from a new word leads to its clue, and from there to the next word', async ({ page }) => {
  await pasteList(page, 'cat\ndog');
  await page.getByLabel('Add a word').focus();
  await page.keyboard.type('otter');
  await page.keyboard.press('Tab');
  await page.keyboard.type('It swims');
  await expect(page.getByLabel('Word 3')).toHaveValue('otter');
  await expect(page.getByLabel('Clue 3')).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(page.getByLabel('Add a word')).toBeFocused();
  await page.reload();
  await expect(page.getByLabel('Clue 3')).toHaveValue('It swims');
});

test('a reload straight after the last key loses none of the typing', async ({ page }) => {
  await pasteList(page, 'cat\nfrend');
  await page.getByLabel('Word 2').fill('friend');
  await page.reload();
  await expectWords(page, ['cat', 'friend']);
  await page.getByLabel('Add a word').fill('ott');
  await expect.poll(async () => Object.values(await stored(page)).join()).toContain('"ott"');
  await page.keyboard.type('er');
  await page.reload();
  await expectWords(page, ['cat', 'friend', 'otter']);
  await choice(page, 'list-title').getByRole('textbox').fill('Week 3');
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Week 3');
  await expectWords(page, ['cat', 'friend', 'otter']);
});

test('a teacher picks a week, settles a pair and adds a word, and next week picks another', async ({
  page,
}) => {
  await pickFile(page, 'Autumn.txt', 'Week 1\ngoose/geese\nheron\nWeek 2\nlamb\nwren');
  await choose(page, 'section:Week 1');
  await page.getByRole('button', { name: 'Either is right' }).click();
  await expect(screen(page, 'list-preview')).toContainText('2 words read');
  await page.getByLabel('Add a word').fill('otter');
  await page.keyboard.press('Enter');
  await expectWords(page, ['goose/geese', 'heron', 'otter']);
  await expectAccessible(page);
  await choose(page, 'list-lang', 'lang:en-GB');
  await expect(choice(page, 'list-lang')).toContainText('United Kingdom');

  await open(page, '/');
  await choose(page, 'lists', 'list:Autumn');
  await expect(screen(page, 'list')).toContainText('goose (or geese)');
  await choose(page, 'list-section', 'section:Week 2');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Autumn – Week 2');
  await expect(choice(page, 'list-lang')).toContainText('United Kingdom');
  await expectAccessible(page);
});

test('the whiteboard shows the words large, and then plays them', async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await pasteList(page, 'island, friend, because, enough, answer, castle, February, knight');
  await choose(page, 'whiteboard');
  const sizeOf = (target) => target.evaluate((it) => parseFloat(getComputedStyle(it).fontSize));
  await expect.poll(() => sizeOf(page.getByText('February'))).toBeGreaterThan(80);
  await expect.poll(() => page.evaluate(() => !!document.fullscreenElement)).toBe(true);
  await expectFits(page);
  await choose(page, 'hangman');
  expect(await sizeOf(said(page))).toBeGreaterThan(26);
  await choose(page, 'back');
  await expect.poll(() => page.evaluate(() => !!document.fullscreenElement)).toBe(false);
});

test('the worksheet prints its words and no button', async ({ page }) => {
  await pasteList(page, 'otter\nbee');
  await choose(page, 'worksheet');
  await expect(page.getByRole('button', { name: 'Print' })).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('rowheader')).toHaveText(['otter', 'bee']);
  await expect(page.getByRole('button')).toHaveCount(0);
});

test('a picked file is read in its own encoding', async ({ page }) => {
  await pickFile(page, 'Wörter.txt', Buffer.from('\ufeffFußball\r\nKäse\r\n', 'utf16le'));
  await expectWords(page, ['Fußball', 'Käse']);
});

test('a list in a legacy encoding is doubted, and another can be chosen', async ({ page }) => {
  await pickFile(page, 'list.txt', Buffer.from([0xea, 0xee, 0xf2, 0x0a, 0xe4, 0xee, 0xec]));
  await set(page, 'list-encoding', 'encoding:windows-1253');
  await expectWords(page, ['κξς', 'δξμ']);
  await set(page, 'list-encoding', 'encoding:windows-1251');
  await expectWords(page, ['кот', 'дом']);
  await page.reload();
  await expectWords(page, ['кот', 'дом']);
  await expect(screen(page, 'list-preview')).toContainText('windows-1251');
});

test('a file can be dropped anywhere on the page', async ({ page }) => {
  await expect(screen(page, 'add-list')).toBeVisible();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['θάλασσα\nήλιος'], 'greek.txt'));
    return transfer;
  });
  await page.getByRole('heading', { level: 1 }).dispatchEvent('drop', { dataTransfer });
  await expectWords(page, ['θάλασσα', 'ήλιος']);
});

test('a list with no words is refused, and what was typed is still there', async ({ page }) => {
  await page.getByRole('textbox').fill('123\n456');
  await page.getByRole('button', { name: 'Read these words' }).click();
  await expect(page.locator('#page-error')).toBeVisible();
  await expect(page.getByRole('textbox')).toHaveValue('123\n456');
});

test('a long import shows its progress', async ({ page }) => {
  const letters = (n: number) => [...`${n}`].map((digit) => 'abcdefghij'[digit]).join('');
  const words = Array.from({ length: 600_000 }, (_, n) => `w${letters(n)}`);
  const shown = page.getByRole('progressbar').waitFor();
  await pickFile(page, 'long.txt', words.join('\n'));
  await shown;
  await expect(screen(page, 'list-preview')).toContainText('600,000 words', { timeout: 90_000 });
});

test('a class link needs no name, survives a reload, and offers the missed words again', async ({
  page,
  otherDevice,
}) => {
  await pasteList(page, 'ox\nbee');
  await choose(page, 'class-link');
  await set(page, 'option:difficulty', 'hard');
  await choose(page, 'make-link');
  await expect(page.getByRole('img', { name: /QR code/ })).toBeVisible();

  const pupil = await otherDevice();
  await open(pupil, await shownLink(page));
  await choose(pupil, 'skip-name');
  await expect(said(pupil)).toContainText('Lives: 5');
  await giveUp(pupil);
  const [missed, other] = /“ox”/i.test(await said(pupil).innerText())
    ? ['ox', 'be']
    : ['bee', 'ox'];
  await choose(pupil, 'again');
  await expect(pupil.getByRole('banner')).toContainText('Word 2 of 2');
  await pupil.reload();
  await expect(pupil.getByRole('banner')).toContainText('Word 2 of 2');
  await pupil.keyboard.type(other);
  await expectStatus(pupil, 'won');
  await choose(pupil, 'again');
  await expect(pupil.getByRole('cell')).toHaveText([missed]);
  await choose(pupil, 'retry');
  await pupil.getByRole('status').waitFor();
  await pupil.keyboard.type(missed);
  await expectStatus(pupil, 'won');
});

test('a name is kept as it is typed, and one that is refused stops the main action', async ({
  page,
}) => {
  await pasteList(page, 'otter\nbadger');
  const box = choice(page, 'list-title').getByRole('textbox');
  const heading = page.getByRole('heading', { level: 1 });
  await box.fill('Week ');
  await expect(heading).toHaveText('Week');
  await page.keyboard.type('3');
  await expect(heading).toHaveText('Week 3');
  await page.reload();
  await expect(box).toHaveValue('Week 3');

  await box.fill('');
  await page.locator('button[data-role="primary"]').click();
  await expect(page.locator('#page-error')).toBeVisible();
  await page.locator('button[data-role="primary"]').click();
  await expect(page.locator('#page-error')).toBeInViewport();
  await expect(box).toHaveAttribute('aria-invalid', 'true');
  await box.press('Escape');
  await expect(box).toHaveValue('Week 3');
  await expect(page.locator('#page-error')).toBeHidden();
});
