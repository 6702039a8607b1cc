// What a teacher and their pupils do in a browser.
import type { BrowserContext, Page } from '@playwright/test';
import { answer, at, choose, shows } from '../rooms/devices.ts';

export const LAPTOP = { viewport: { width: 1280, height: 800 } };

export async function tab(device: BrowserContext, address: string): Promise<Page> {
  const page = await device.newPage();
  page.setDefaultTimeout(60_000);
  await page.goto(address);
  await page.locator('[data-screen]').waitFor();
  return page;
}

export async function welcome(page: Page, name: string): Promise<void> {
  await answer(page, name);
  await at(page, 'welcome-age');
  await answer(page, '40');
  await at(page, 'menu');
}

async function paste(page: Page, text: string): Promise<void> {
  await page.locator('#pasted').fill(text);
  await page.locator('#pasted + button').click();
}

/** Waits on a class's book until the server has all that it shows, and it has all of the server's. */
export async function upToDate(page: Page): Promise<void> {
  await at(page, 'class-book');
  await shows(page, /Up to date/);
}

/** From the menu to the new class's book. Gives the class's key. */
export async function makeClass(page: Page, name: string, register: string): Promise<string> {
  await choose(page, 'classes', 'new-class');
  await paste(page, register);
  await at(page, 'name-class');
  await answer(page, name);
  const key = await page.locator('[data-class-key]').getAttribute('data-class-key');
  await choose(page, 'key-kept');
  await upToDate(page);
  return key;
}

/** From the book: gives Parlour a file of words. */
export async function takeList(page: Page, name: string, text: string): Promise<void> {
  await choose(page, 'class-set', 'add-list');
  const file = { name: `${name}.txt`, mimeType: 'text/plain', buffer: Buffer.from(text) };
  await page.locator('input[type="file"]').setInputFiles(file);
}

/** From the book and back: each pupil's link, as their card has it. */
export async function printCards(page: Page): Promise<Record<string, string>> {
  await choose(page, 'class-cards');
  await at(page, 'class-cards');
  const cards = await page
    .locator('[data-link]')
    .evaluateAll((all) =>
      all.map((card) => [card.querySelector('strong').innerText, card.dataset.link]),
    );
  await choose(page, 'back');
  await at(page, 'class-book');
  return Object.fromEntries(cards);
}

export async function scanCard(page: Page, link: string): Promise<void> {
  await page.goto(link);
  await at(page, 'card');
  await choose(page, 'thats-me');
  await at(page, 'menu');
}

export const workOn = (page: Page, name: string, stage = '') =>
  page.locator(`[data-stage^="work-${stage}"]`).filter({ hasText: name });

export async function startTest(page: Page, name: string): Promise<void> {
  await workOn(page, name, 'new').click();
  await choose(page, 'start');
  await at(page, 'play');
}

export async function write(page: Page, word: string): Promise<void> {
  await page.locator('[data-step="write"] input').fill(word);
  await page.keyboard.press('Enter');
}
