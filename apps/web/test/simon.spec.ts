import {
  choose,
  expect,
  expectAccessible,
  expectFits,
  expectStatus,
  said,
  screen,
  setHidden,
  test,
  welcome,
} from './harness.ts';
import {
  button,
  clearLevels,
  expectTurn,
  KEYS,
  level,
  overheard,
  pad,
  sitDown,
  SONG,
  touchTogether,
  toy,
  watch,
} from './simon-table.ts';

async function start(page, query = 'guest=1') {
  await sitDown(page, query);
  await page.keyboard.press('Space');
}

/** axe needs the page's timers. */
async function expectPresentable(page) {
  await page.clock.resume();
  await expectFits(page);
  await expectAccessible(page);
}

test('ten levels are won by keyboard alone, and Start then begins one clean game', async ({
  page,
}) => {
  test.slow();
  await start(page);
  for (let length = 1; length <= 10; length++) {
    await expect(level(page)).toHaveText(`Level ${length} of 10`);
    const flashes = await watch(page);
    expect(flashes).toEqual(SONG.slice(0, length));
    for (const name of flashes) await page.keyboard.press(KEYS[0][name]);
  }
  await expectStatus(page, 'won');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);

  await button(page, 'Start').click();
  expect(await watch(page)).toHaveLength(1);
  await expect(level(page)).toHaveText('Level 1 of 10');
});

test('a wrong pad loses at once, shows the right one and leaves the pads dead', async ({
  page,
}) => {
  await start(page);
  await watch(page);
  await pad(page, 'blue').click();
  await expect(said(page)).toContainText('Step 1 was yellow, not blue.');
  await expect(pad(page, 'blue')).toHaveAttribute('data-mark', 'wrong');
  await page.keyboard.press('q');
  await expect(page.locator('[data-lit="true"]')).toHaveAttribute('data-pad', 'yellow');
  await expectPresentable(page);
  await choose(page, 'replay');
  await expect(screen(page, 'replay')).toBeVisible();
  await expectPresentable(page);
});

test('the countdown runs down, and running out of time loses', async ({ page }) => {
  await start(page, 'guest=1&difficulty=hard');
  await watch(page);
  await page.clock.runFor(2000);
  await expect(page.getByRole('timer')).toHaveText('1 s');
  await page.clock.runFor(1000);
  await expectStatus(page, 'lost');
  await expect(said(page)).toContainText('Time ran out on step 1, which was yellow.');
});

test('presses during playback are ignored, and a hover is no flash', async ({ page }) => {
  await start(page);
  await expectTurn(page, 'simon');
  await pad(page, 'blue').click();
  await page.keyboard.press('a');
  expect(await watch(page)).toEqual(['yellow']);
  await pad(page, 'red').hover();
  await expect(page.locator('[data-lit="true"]')).toHaveCount(0);
  await expect(toy(page).getByRole('img')).toHaveAccessibleName('Step 0 of 1');
});

test('a held key counts once, be it a pad’s letter or Enter on a pad', async ({ page }) => {
  await start(page);
  await clearLevels(page, 2);
  await watch(page);
  await pad(page, 'yellow').focus();
  for (const key of ['a', 'a', 'a', 'Enter', 'Enter', 'Enter']) await page.keyboard.down(key);
  await expect(toy(page).getByRole('img')).toHaveAccessibleName('Step 2 of 3');
  await expectStatus(page, 'playing');
});

test('Reset in mid-playback leaves no stale flash, and Start twice plays once', async ({
  page,
}) => {
  await start(page);
  await clearLevels(page, 2);
  await page.clock.runFor(1200);
  await button(page, 'Reset').click();
  await expectTurn(page, 'ready');
  await overheard(page, 'flashes');
  await page.clock.runFor(20_000);
  await expectTurn(page, 'ready');
  await button(page, 'Start').dblclick();
  expect(await watch(page)).toEqual(['yellow']);
});

test('hiding the tab for ten seconds costs nothing', async ({ page }) => {
  await start(page);
  await watch(page);
  await setHidden(page, true);
  await expectTurn(page, 'paused');
  await page.clock.runFor(10_000);
  await setHidden(page, false);
  await page.keyboard.press('a');
  await expect(level(page)).toHaveText('Level 2 of 10');
});

test('a game taken up again waits for Start, and replays its level', async ({ page }) => {
  await sitDown(page, '');
  await welcome(page);
  await expectTurn(page, 'ready');
  await button(page, 'Start').click();
  await clearLevels(page, 2);
  await expect(level(page)).toHaveText('Level 3 of 10');
  await page.clock.resume();
  await page.goto('/');
  await choose(page, 'continue');
  await expect(said(page)).toContainText('Paused');
  await page.clock.pauseAt(7_200_000);
  await button(page, 'Start').click();
  expect(await watch(page)).toEqual(SONG.slice(0, 3));
});

test('tones go on the audio clock in Simon’s rhythm, until they are muted', async ({ page }) => {
  await start(page);
  await watch(page);
  await overheard(page, 'notes');
  await page.keyboard.press('a');
  await expectTurn(page, 'simon');
  const [first, second] = (await overheard(page, 'notes')).slice(-2);
  expect([first.hz, second.hz]).toEqual([252, 252]);
  expect(second.at - first.at).toBeCloseTo(0.74);
  await page.keyboard.press('*');
  await clearLevels(page, 1);
  await expect(level(page)).toHaveText('Level 3 of 10');
  expect(await overheard(page, 'notes')).toEqual([]);
});

test('two players on one keyboard each have their own progress, and the last one in wins', async ({
  page,
}) => {
  await start(page, 'guest=1&players=2');
  await watch(page);
  for (const key of 'ka') await page.keyboard.press(key);
  await watch(page);
  for (const key of 'kak') await page.keyboard.press(key);
  await expectTurn(page, 'done', 1);
  await expect(toy(page, 0).getByRole('img')).toHaveAccessibleName('Step 1 of 2');
  await page.keyboard.press('q');
  await expect(said(page)).toContainText('Player 2 wins!');
  await expectPresentable(page);
});

for (const players of [1, 4]) {
  test(`a game for ${players} fits a phone and is accessible before and during play`, async ({
    page,
  }) => {
    await sitDown(page, `guest=1&untimed=1&players=${players}`);
    await expectPresentable(page);
    await button(page, 'Start').click();
    await expectTurn(page, 'yours');
    await expectPresentable(page);
    expect((await pad(page, 'red').boundingBox()).width).toBeGreaterThanOrEqual(44);
  });
}

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('audio starts inside the first tap, and a double tap is two presses and no zoom', async ({
    page,
  }) => {
    await sitDown(page);
    expect(await overheard(page, 'wakings')).toEqual([]);
    await button(page, 'Start').tap();
    await watch(page);
    expect(await overheard(page, 'wakings')).toEqual(['pointerup']);
    expect((await overheard(page, 'notes'))[0].hz).toBe(252);
    await pad(page, 'yellow').tap();
    await watch(page);
    await pad(page, 'yellow').tap();
    await pad(page, 'yellow').tap();
    await expect(level(page)).toHaveText('Level 3 of 10');
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });

  test('four fingers that land together each count for their own player', async ({ page }) => {
    await sitDown(page, 'guest=1&players=4');
    await button(page, 'Start').tap();
    await watch(page);
    await touchTogether(page, [
      ['yellow', 0],
      ['red', 1],
      ['yellow', 2],
      ['yellow', 3],
    ]);
    await expect(level(page)).toHaveText('Level 2 of 10');
    for (const [seat, turn] of ['simon', 'out', 'simon', 'simon'].entries())
      await expectTurn(page, turn, seat);
  });
});
