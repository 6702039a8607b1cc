// Each scene is played on a slowed phone that has just been through the welcome.
import type { Page } from '@playwright/test';
import { handIns, listFile, yearOfGames } from './inputs.ts';
import { choice, choose, pick, screen, tap, timed } from './on-site.ts';
import { withFullRoom } from './room.ts';
import type { Waits } from './wait.ts';

const PLAYING = '[data-status="playing"]';
const LETTER = '[data-letter]:not([data-result])';

async function year(page: Page): Promise<Waits> {
  const { backup } = await yearOfGames();
  const waits: Waits = {};
  const visit = async (id: string): Promise<void> => {
    waits[id] = await tap(page, choice(id), screen(id));
  };
  await choose(page, 'settings', 'import');
  waits.import = await pick(page, backup, screen('menu'));
  await page.reload();
  for (const id of ['album', 'stats', 'history']) {
    await visit(id);
    if (id !== 'history') await choose(page, 'back');
  }
  waits.replay = await tap(page, '[data-choice*=":"][data-game="legend"]', screen('replay'));
  waits.review = await tap(page, choice('review'), choice('turning-point'));
  await choose(page, 'back', 'back');
  waits.menu = await tap(page, choice('hangman'), screen('ask'));
  waits.deal = await tap(page, choice('countries'), PLAYING);
  waits.move = await tap(page, LETTER, '[data-result]');
  waits.leave = await tap(page, choice('back'), screen('menu'));
  await page.reload();
  waits.continue = await tap(page, choice('continue'), PLAYING);
  await choose(page, 'back', 'language');
  waits.language = await tap(page, choice('ar'), `[dir="rtl"] ${screen('menu')}`);
  return waits;
}

async function list(page: Page): Promise<Waits> {
  const waits: Waits = {};
  await choose(page, 'lists');
  waits.import = await pick(page, await listFile(500), screen('list-preview'));
  await page.getByLabel('Word 3', { exact: true }).focus();
  waits.key = await timed(page, () => page.keyboard.press('s'), '*');
  waits.tick = await tap(page, 'td input[type="checkbox"]', '[data-included="false"]');
  return waits;
}

async function grid(page: Page): Promise<Waits> {
  const waits: Waits = {};
  await choose(page, 'classes', 'class-results');
  await page.fill('#answer', (await handIns(200, 100)).join('\n'));
  waits.paste = await tap(page, 'form button', '[data-style="success"]');
  waits.open = await tap(page, '[data-choice][data-role="primary"]', '[data-mark]');
  waits.sort = await tap(page, 'thead th:nth-child(2) button', ':nth-child(2)[aria-sort]');
  waits.back = await tap(page, choice('back'), screen('class-results'));
  return waits;
}

const room = (page: Page): Promise<Waits> =>
  withFullRoom(async (link, start) => {
    const waits: Waits = {};
    await page.goto(link);
    await page.waitForSelector('[data-you="true"]');
    start();
    for (const turn of [1, 2, 3]) {
      const letter = await page.locator(LETTER).first().getAttribute('data-letter');
      waits[`move ${turn}`] = await tap(page, LETTER, `[data-letter="${letter}"][data-result]`);
    }
    return waits;
  });

export const SCENES: Readonly<Record<string, (page: Page) => Promise<Waits>>> = {
  year,
  list,
  grid,
  room,
};
