import { setTimeout as pause } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { findFlaws } from './flaws.ts';
import type { Driver } from './driver.ts';

/** The site takes a quicker repeat of a key or a tap for a slip of the finger. */
const BETWEEN_PRESSES = 400;

/** Plays the site in any browser, waiting for things as Playwright's locators would. */
export function playerAt(browser: Driver, site: string) {
  const textOf = (selector: string): Promise<string | null> =>
    browser.run((wanted) => {
      const element = document.querySelector(wanted);
      return element && (element.value || element.textContent);
    }, selector);

  async function sees(selector: string, text: string | RegExp = ''): Promise<string> {
    await expect.poll(() => textOf(selector), { message: selector }).toMatch(text);
    return (await textOf(selector))!;
  }

  async function clicks(selector: string): Promise<void> {
    await sees(selector);
    // WebKit's driver would aim at whatever sliver of it is in view, and miss.
    const show = (wanted) => document.querySelector(wanted).scrollIntoView({ block: 'nearest' });
    await browser.run(show, selector);
    await pause(BETWEEN_PRESSES);
    await browser.click(selector);
  }

  async function types(keys: string): Promise<void> {
    for (const [index, key] of [...keys].entries()) {
      if (index === 0 || key === keys[index - 1]) await pause(BETWEEN_PRESSES);
      await browser.press(key);
    }
  }

  /** `:focus` would not do, as a window on a virtual display is never the active one. */
  async function answers(screen: string, text: string): Promise<void> {
    const hasFocus = (field) => document.activeElement.matches(field);
    await expect.poll(() => browser.run(hasFocus, `[data-screen="${screen}"] input`)).toBe(true);
    await types(`${text}\n`);
  }

  return {
    answers,
    sees,
    clicks,
    types,
    seesStatus: (status: string) => sees(`[data-screen="play"][data-status="${status}"]`),
    hears: (text: string | RegExp) => sees('main [role="status"]', text),

    async opens(address: string): Promise<void> {
      await browser.goto(new URL(address, site).href);
      await sees('[data-screen]');
    },

    /** Clicks choices or commands in turn, opening More where one is under it. */
    async chooses(...ids: string[]): Promise<void> {
      for (const selector of ids.map((id) => `[data-choice="${id}"]`)) {
        await sees(selector);
        const isShown = (wanted) => document.querySelector(wanted).checkVisibility();
        if (!(await browser.run(isShown, selector))) await clicks('[data-choice="more"]');
        await clicks(selector);
      }
    },

    async isWelcomed(): Promise<void> {
      await answers('welcome-name', 'ada');
      await answers('welcome-age', '9');
    },

    async seesItAll(): Promise<void> {
      await expect.poll(() => browser.run(findFlaws)).toEqual([]);
    },
  };
}

export type Player = ReturnType<typeof playerAt>;
