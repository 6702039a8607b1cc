import puppeteer from 'puppeteer-core';
import { ensureFirefox } from '../../../../scripts/browser.js';
import type { Driver } from './driver.ts';

/** Playwright drives only its own builds of Firefox, whereas Puppeteer drives any. */
export async function startFirefox(): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: ensureFirefox(),
    extraPrefsFirefox: { 'intl.accept_languages': 'en-GB' },
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    resize: (width, height) => page.setViewport({ width, height }),
    run: (script, argument) => page.evaluate(script, argument),
    click: (selector) => page.click(selector),
    press: (key) => page.keyboard.press(key === '\n' ? 'Enter' : key),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}
