import type { Page } from '@playwright/test';
import { expect, open } from './harness.ts';

/** What seed 7 deals, here and in the terminal. */
export const SONG = 'yellow yellow blue red red blue green yellow yellow red'.split(' ');

export const KEYS = [
  { green: 'q', red: 'w', yellow: 'a', blue: 's' },
  { green: 'i', red: 'o', yellow: 'k', blue: 'l' },
];

export const toy = (page: Page, seat = 0) => page.locator(`[data-seat="${seat}"]`);
export const pad = (page: Page, name: string, seat = 0) =>
  toy(page, seat).getByRole('button', { name });
export const button = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).last();
export const level = (page: Page) => page.getByRole('heading', { name: /^Level/ });

export const expectTurn = (page: Page, turn: string, seat = 0) =>
  expect(toy(page, seat)).toHaveAttribute('data-turn', turn);

/** Notes every flash and every note that the page makes. */
function eavesdrop() {
  Object.assign(window, { flashes: [], notes: [], wakings: [] });
  new MutationObserver((changes) => {
    for (const { target } of changes) {
      if (!target.closest('[data-seat="0"][data-turn="simon"]')) continue;
      if (target.dataset.lit === 'true') window.flashes.push(target.dataset.pad);
    }
  }).observe(document, { subtree: true, attributeFilter: ['data-lit'] });

  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) {
    window.notes.push({ hz: this.frequency.value, at });
    start.call(this, at);
  };
  window.AudioContext = class extends AudioContext {
    // As on iOS, it sleeps until it is resumed, which only counts inside a gesture.
    #isAwake = false;
    get state() {
      return this.#isAwake ? super.state : 'suspended';
    }
    resume() {
      if (!this.#isAwake) window.wakings.push(window.event?.type);
      this.#isAwake = true;
      return super.resume();
    }
  };
}

/** Takes what has been noted since the last time. */
export const overheard = (page: Page, what: 'flashes' | 'notes' | 'wakings') =>
  page.evaluate((name) => window[name].splice(0), what);

/** Opens the game with time standing still, so that a busy machine cannot run the player out of it. */
export async function sitDown(page: Page, query = 'guest=1'): Promise<void> {
  await page.addInitScript(eavesdrop);
  await page.clock.install({ time: 0 });
  await open(page, `/simon/?seed=7&${query}`);
  await page.clock.pauseAt(3_600_000);
}

/** Lets Simon play, and gives the flashes that were seen. */
export async function watch(page: Page, seat = 0): Promise<string[]> {
  await expectTurn(page, 'simon', seat);
  while ((await toy(page, seat).getAttribute('data-turn')) === 'simon')
    await page.clock.runFor(700);
  return overheard(page, 'flashes');
}

export async function clearLevels(page: Page, levels: number): Promise<void> {
  for (let done = 0; done < levels; done++) {
    for (const name of await watch(page)) await page.keyboard.press(KEYS[0][name]);
  }
}

/** Puts a finger on each pad, all in the same instant, and lifts them. */
export async function touchTogether(
  page: Page,
  pads: [name: string, seat: number][],
): Promise<void> {
  const touchPoints = [];
  for (const [name, seat] of pads) {
    const { x, y, width, height } = await pad(page, name, seat).boundingBox();
    touchPoints.push({ x: x + width / 2, y: y + height / 2, id: touchPoints.length });
  }
  const browser = await page.context().newCDPSession(page);
  await browser.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await browser.detach();
}
