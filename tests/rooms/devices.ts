import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { fileURLToPath } from 'node:url';
import { chromium, type Browser, type BrowserContext, type Page } from '@playwright/test';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { startServer } from '../../apps/server/test/server.ts';
import { postdatePresses } from '../../apps/web/test/presses.ts';
import { BROWSER_ARGS, ensureBrowser } from '../../scripts/browser.js';

const WEB = [fileURLToPath(new URL('../../scripts/web.js', import.meta.url)), '--serve-only'];

/** What `npm run web` starts. */
export const startSite = (env = {}) => startServer(env, WEB);

/** Gives a function that makes a new phone, with no tab yet. An error in its pages fails the test. */
export function useDevices(...flags: string[]) {
  let browser: Browser;
  beforeAll(async () => {
    const args = [...BROWSER_ARGS, ...flags, '--host-resolver-rules=MAP school.test 127.0.0.1'];
    browser = await chromium.launch({ executablePath: await ensureBrowser(), args });
  });
  afterAll(() => browser?.close());

  return async (options = {}): Promise<BrowserContext> => {
    const viewport = { width: 360, height: 640 };
    const context = await browser.newContext({
      locale: 'en-GB',
      serviceWorkers: 'block',
      viewport,
      ...options,
    });
    const errors: unknown[] = [];
    context.on('weberror', (event) => errors.push(event.error().stack));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    await context.addInitScript(postdatePresses);
    return context;
  };
}

/** Gives a function that opens an address on a new phone. */
export function usePhones() {
  const device = useDevices();
  return async (address: string, options = {}): Promise<Page> => {
    const page = await (await device(options)).newPage();
    page.setDefaultTimeout(60_000);
    await page.goto(address);
    await page.locator('[data-screen]').waitFor();
    return page;
  };
}

/** A school's proxy: plain HTTP under a name of its own, no WebSockets, and a `delay` that can be set. */
export async function startProxy({ port }) {
  const proxy = { url: '', delay: 0 };
  const server = createServer((request, response) => {
    const { method, headers, url: path } = request;
    setTimeout(() => {
      const sent = forward({ host: '127.0.0.1', port, method, headers, path }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
      );
      request.pipe(sent.on('error', () => response.destroy()));
    }, proxy.delay);
  }).on('upgrade', (_, socket) => socket.destroy());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  proxy.url = `http://school.test:${server.address().port}/`;
  return proxy;
}

export const at = (page: Page, screen: string) =>
  page.locator(`[data-screen="${screen}"]`).waitFor();

export const shows = (page: Page, text: string | RegExp) =>
  expect.poll(() => page.locator('body').innerText()).toMatch(text);

/** Takes choices in turn, opening More or a form's fold where one is under it. */
export async function choose(page: Page, ...ids: string[]): Promise<void> {
  for (const id of ids) {
    const choice = page.locator(`[data-choice="${id}"]`);
    await choice.waitFor({ state: 'attached' });
    if (await choice.isHidden())
      await page.locator('[data-choice="more"], [data-choice="fold"]').click();
    await choice.click();
  }
}

export async function answer(page: Page, text: string): Promise<void> {
  await page.locator('#answer').fill(text);
  await page.keyboard.press('Enter');
}

export async function codeOn(page: Page): Promise<string> {
  return (await page.locator('[data-code]').innerText()).replace(/\D/g, '');
}
