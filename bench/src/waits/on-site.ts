import type { Page } from '@playwright/test';
import type { Wait } from './wait.ts';

export const SLOWDOWN = 4;

export async function slowDown(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
}

/** Runs in the page. A pressed look is no answer, so it does not count as something shown. */
function watch(goal: string): { done: Promise<Wait> } {
  const tasks = [0];
  const longTasks = new PerformanceObserver((list) => {
    tasks.push(...list.getEntries().map(({ duration }) => duration));
  });
  longTasks.observe({ type: 'longtask' });
  const frameDrawn = (): Promise<number> =>
    new Promise((resolve) => {
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(undefined);
      });
    });
  const change = (isMet: () => unknown): Promise<void> =>
    new Promise((resolve) => {
      // A box shows its own letter, or that it has lost its tick, with no change to the document.
      addEventListener('input', ({ target }) => {
        const { type, checked } = target as HTMLInputElement;
        if (type !== 'file' && !checked && isMet()) resolve();
      });
      new MutationObserver(() => isMet() && resolve()).observe(document, {
        subtree: true,
        childList: true,
        characterData: true,
        attributeFilter: ['data-busy'],
      });
    });
  /** The page's ribbon is unseen at first, and shows nothing until then. */
  function heldBack(): number {
    const hidden = document
      .getAnimations()
      .find((one) => (one as CSSAnimation).animationName === 'held-back');
    const { duration = 0, localTime } = hidden?.effect?.getComputedTiming() ?? {};
    return Number(duration) - Number(localTime ?? 0);
  }

  async function time(): Promise<Wait> {
    const { timeStamp } = await new Promise<Event>((resolve) => {
      for (const type of ['pointerup', 'keydown', 'change']) addEventListener(type, resolve, true);
    });
    const [shown, ready] = await Promise.all([
      change(() => true).then(async () => (await frameDrawn()) + heldBack()),
      change(() => document.querySelector(goal)).then(frameDrawn),
    ]);
    // Work that was put off counts too.
    for (let seen = 0; seen < tasks.length;) {
      seen = tasks.length;
      await new Promise((resolve) => setTimeout(resolve, 700));
    }
    longTasks.disconnect();
    return {
      shown: Math.min(shown, ready) - timeStamp,
      ready: ready - timeStamp,
      blocked: Math.max(...tasks),
    };
  }
  return { done: time() };
}

/** Times a press, until something matches the selector `goal`. */
export async function timed(page: Page, press: () => Promise<void>, goal: string): Promise<Wait> {
  const watching = await page.evaluateHandle(watch, goal);
  await press();
  return watching.evaluate(({ done }) => done);
}

export const screen = (id: string): string => `[data-screen="${id}"]`;
export const choice = (id: string): string => `[data-choice="${id}"]`;

/** Playwright's own checks would run in the page, so they are over before the clock starts. */
export async function tap(page: Page, target: string, goal: string): Promise<Wait> {
  const control = page.locator(target).first();
  await control.scrollIntoViewIfNeeded();
  await page.waitForTimeout(400);
  const box = await control.boundingBox();
  if (!box) throw new Error(`${target} is not on the page.`);
  const touch = () => page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  return timed(page, touch, goal);
}

export async function pick(page: Page, file: string, goal: string): Promise<Wait> {
  const field = await page.waitForSelector('input[type="file"]', { state: 'attached' });
  return timed(page, () => field.setInputFiles(file), goal);
}

/** Takes choices that are not timed. */
export async function choose(page: Page, ...ids: string[]): Promise<void> {
  for (const id of ids) {
    // Any sooner, a tap on the same spot would be taken for a double one.
    await page.waitForTimeout(400);
    const fold = page.locator(`details:not([open]):has(${choice(id)}) > summary`);
    if (await fold.isVisible()) await fold.tap();
    await page.tap(choice(id));
  }
}
