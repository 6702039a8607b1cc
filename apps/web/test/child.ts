import type { Page } from '@playwright/test';
import { expect, open, screen } from './harness.ts';

/** Headless browsers have no voices. This one notes what it says, and what was lit meanwhile. */
export async function giveVoice(page: Page, lang = 'en-GB'): Promise<void> {
  await page.addInitScript((tag) => {
    window.spoken = [];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    let timers = [];
    function speak(utterance) {
      const note = () =>
        window.spoken.push({ text: utterance.text, lit: document.querySelector('[data-spoken]') });
      timers.push(
        setTimeout(note),
        setTimeout(() => utterance.onend?.(), 30),
      );
    }
    function cancel() {
      timers.forEach(clearTimeout);
      timers = [];
    }
    const getVoices = () => [{ name: 'Here', lang: tag, localService: true }];
    Object.defineProperty(window, 'speechSynthesis', { value: { getVoices, speak, cancel } });
  }, lang);
}

/** A child comes by no link that could name a seed, so chance itself is seeded, anew for each page load. */
export async function seedChance(page: Page, seed: number): Promise<void> {
  await page.addInitScript((first) => {
    let [load, draws] = [undefined, 0];
    crypto.getRandomValues = (numbers) => {
      load ??= Number(sessionStorage.getItem('seeded-loads'));
      sessionStorage.setItem('seeded-loads', `${load + 1}`);
      return numbers.fill(first + load).fill(draws++, 1);
    };
  }, seed);
}

/** The line drawings that a child knows by sight, by how their paths begin. */
const DRAWINGS = {
  loudspeaker: 'M3 9.5v5h4l5 4',
  'arrow onward': 'M4 12h15',
  'arrow back': 'M20 12H4',
  triangle: 'M7 4v16l13-8z',
  'closed eye': 'M3 9q9 11',
  tick: 'm5 13 5 5 9-12',
};

/** A player who cannot read. They have ears and eyes for pictures, and know no label or id. */
export function nonReader(page: Page) {
  const heard = (): Promise<string[]> => page.evaluate(() => window.spoken.map(({ text }) => text));
  const forget = () => page.evaluate(() => (window.spoken = []));
  const hears = (words: RegExp) =>
    expect.poll(async () => (await heard()).join('\n'), { intervals: [30] }).toMatch(words);
  const buttonWith = (drawing: keyof typeof DRAWINGS) =>
    page.locator(`button:has(path[d^="${DRAWINGS[drawing]}"])`).first();
  return {
    heard,
    hears,
    forget,
    sees: (drawing: keyof typeof DRAWINGS) => buttonWith(drawing).isVisible(),
    async presses(drawing: keyof typeof DRAWINGS) {
      await forget();
      await buttonWith(drawing).click();
    },
    /** Presses whatever lit up while these words were said. */
    async picks(words: RegExp) {
      const lit = await page.waitForFunction(
        (source) =>
          window.spoken.findLast(({ text, lit }) => lit?.isConnected && RegExp(source).test(text))
            ?.lit,
        words.source,
      );
      await forget();
      await lit.asElement().click();
    },
    /** Presses the first thing that lit up since the last press. */
    async picksFirstNamed() {
      const lit = await page.waitForFunction(
        () => window.spoken.find(({ lit }) => lit?.isConnected)?.lit,
      );
      await forget();
      await lit.asElement().click();
    },
    /** The emoji that the picture on the board is drawn from, once its file has loaded. */
    async seesPicture(): Promise<string> {
      const picture = page.locator('main [data-word-picture]');
      await expect(picture.locator('img')).not.toHaveJSProperty('naturalWidth', 0);
      return picture.getAttribute('data-word-picture');
    },
  };
}

/** A first visit, as far as the menu, with read-aloud and easier games on. */
export async function arriveAtSix(page: Page, seed: number) {
  await seedChance(page, seed);
  await giveVoice(page);
  await open(page, './');
  const child = nonReader(page);
  await child.presses('loudspeaker');
  await child.hears(/What shall we call you/);
  await child.presses('arrow onward');
  await child.hears(/How old are you/);
  await page.getByRole('button', { name: '6' }).click();
  await child.picks(/Easier games/);
  await child.hears(/What shall we play/);
  return child;
}

export const isOn = async (page: Page): Promise<boolean> =>
  (await screen(page, 'play').getAttribute('data-status')) === 'playing';

/** Presses each letter by its shape. It is done in the page, as ten games have some six hundred. */
export const pressLetters = (page: Page, word: string) =>
  page.getByRole('group', { name: 'Letters' }).evaluate(async (tray, letters) => {
    for (const letter of letters) {
      const keys = [...tray.querySelectorAll('button:not([aria-disabled="true"], :disabled)')];
      keys.find((key) => key.textContent === letter).click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, word.toLowerCase());
