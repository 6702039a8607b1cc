// A shared tablet as the walk sees it: its tabs, what they show, and whatever goes wrong unseen.
import type { BrowserContext, Page } from '@playwright/test';
import { expect } from 'vitest';

/** Runs in the page, and counts the work that may yet change the screen. */
function watchWork() {
  window.work = { open: 0, last: performance.now() };
  const note = (change: number) => {
    window.work = { open: window.work.open + change, last: performance.now() };
  };
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...given) {
    const begun = transaction.apply(this, given);
    note(1);
    for (const end of ['complete', 'abort']) begun.addEventListener(end, () => note(-1));
    return begun;
  };
  for (const type of ['popstate', 'click', 'keydown']) addEventListener(type, () => note(0), true);
  new MutationObserver(() => note(0)).observe(document, { childList: true, subtree: true });
}

/** Runs in the page. A game is known by the id in its address, and a room's round by its heading. */
function readScreen() {
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const [root] = all('[data-screen]');
  const address = history.state?.parlour?.trail.at(-1) ?? {};
  const heading = all('h1').map((title) => title.parentElement.innerText.split('\n').join(' '))[0];
  return {
    screen: root?.dataset.screen,
    title: all('h1')[0]?.innerText ?? '',
    heading,
    text: document.body.innerText,
    address,
    isPlaying: root?.dataset.status === 'playing' && root.dataset.screen !== 'replay',
    isHangman: all('[data-pattern]').length > 0,
    guessed: all('[data-letter][data-result]').map(({ dataset }) => dataset.letter),
    step: all('[data-step]')[0]?.dataset.step,
    choices: all('[data-choice]').map(({ dataset }) => dataset.choice),
  };
}

export type Seen = ReturnType<typeof readScreen>;

const isForRooms = (request): boolean => new URL(request.url()).pathname.includes('/api/');

export async function openTablet(context: BrowserContext) {
  const faults: string[] = [];
  const loading = new Set();
  const tablet = { context, faults, isOffline: false, look };
  await context.addInitScript(watchWork);
  context.on('request', (request) => {
    if (!request.url().includes('/api/socket') && !request.serviceWorker()) loading.add(request);
  });
  context.on('requestfinished', (request) => loading.delete(request));
  context.on('requestfailed', (request) => {
    loading.delete(request);
    // Leaving a page cancels its requests. Offline, a room is out of reach, and so is a new picture,
    // which the service worker passes on as a plain failure.
    const { errorText } = request.failure();
    const isExpected =
      errorText === 'net::ERR_ABORTED' ||
      (isForRooms(request) && errorText === 'net::ERR_INTERNET_DISCONNECTED') ||
      (request.url().includes('/pictures/') && /_(DISCONNECTED|FAILED)$/.test(errorText));
    if (!isExpected) faults.push(`${errorText} ${request.url()}`);
  });
  context.on('response', (response) => {
    // A socket that was cut off finds out in this way that it has to start again.
    const isStale = response.status() === 400 && response.url().includes('sid=');
    if (response.status() >= 400 && !isStale) faults.push(`${response.status()} ${response.url()}`);
  });
  context.on('page', (page) => {
    page.setDefaultTimeout(20_000);
    for (const event of ['close', 'domcontentloaded']) page.on(event, () => loading.clear());
  });

  /** What a tab shows, once it has come to rest. */
  async function look(page: Page): Promise<Seen> {
    do {
      await page.waitForFunction(
        () =>
          document.querySelector('[data-screen]') &&
          window.work.open === 0 &&
          performance.now() - window.work.last > 60,
        undefined,
        { polling: 20 },
      );
      expect(faults, `a request failed: ${faults}`).toEqual([]);
    } while (loading.size > 0);
    return page.evaluate(readScreen);
  }

  return tablet;
}
