import type { Page } from '@playwright/test';
import { percentile, type Row } from '../row.ts';
import { site, straightInto, welcomedPhone, withBrowser } from '../site.ts';

const TAPS = 20;
const SLOWDOWN = 4;

/** For each game, something whose tap is a move. */
const TARGETS: Readonly<Record<string, string>> = {
  hangman: '[data-letter]:not([data-result])',
  garden: '[data-face="grass"]',
  simon: '[data-turn="yours"] [data-pad], [data-phase="ready"] button.primary',
  legend: '[data-move]:not([data-blocked])',
  // Three letters, then the button that checks them or goes on.
  spell: '[data-step]:not(:has(input:not([style*="3"]))) button.primary, [data-letter]',
};

interface Tap {
  readonly ms: number;
  readonly shift: number;
}

/**
 * Runs in the page. The clock starts at the touch that plays the move (landing on Simon's pads, and
 * lifting anywhere else), and stops once the frame that shows the move has been drawn. Shifts count
 * even though they follow input.
 */
function watchNextTap(): { done: Promise<Tap> } {
  const shifts = new PerformanceObserver((list) => entries.push(...list.getEntries()));
  const entries: PerformanceEntry[] = [];
  shifts.observe({ type: 'layout-shift' });
  const frameDrawn = (): Promise<number> =>
    new Promise((resolve) => {
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(undefined);
      });
    });

  async function watch(): Promise<Tap> {
    const next = (type: string): Promise<Event> =>
      new Promise((resolve) => addEventListener(type, resolve, { once: true, capture: true }));
    const landed = await next('pointerdown');
    const onPad = landed.target instanceof Element && landed.target.closest('[data-pad]');
    const { timeStamp } = onPad ? landed : await next('pointerup');
    await new Promise((resolve) => {
      const changes = new MutationObserver(resolve);
      const line = document.querySelector('[data-screen] [role="status"]');
      if (line) changes.observe(line, { childList: true });
      // In Spelling a letter, or the step to the next word, changes the desk and not the message.
      const desk = document.querySelector('[data-step]');
      if (desk) changes.observe(desk, { subtree: true, attributeFilter: ['style', 'data-step'] });
    });
    const ms = (await frameDrawn()) - timeStamp;
    await new Promise((resolve) => setTimeout(resolve, 400));
    const values = [...entries, ...shifts.takeRecords()] as unknown as { value: number }[];
    shifts.disconnect();
    return { ms, shift: values.reduce((sum, { value }) => sum + value, 0) };
  }
  return { done: watch() };
}

/** The least that a game can do: one button, which saves a move and then shows it. */
const FLOOR = `<meta name="viewport" content="width=device-width">
<main data-screen data-status="playing"><p role="status"></p><button>Move</button></main>
<script>
  const opening = indexedDB.open('floor');
  opening.onupgradeneeded = () => opening.result.createObjectStore('moves');
  document.querySelector('button').onclick = () => {
    const saving = opening.result.transaction('moves', 'readwrite');
    saving.objectStore('moves').put('move', 1);
    saving.oncomplete = () => document.querySelector('p').replaceChildren(Math.random());
  };
</script>`;

async function tapThrough(page: Page, game: string, target: string): Promise<Tap[]> {
  await page.route('**/floor/*', (route) =>
    route.fulfill({ contentType: 'text/html', body: FLOOR }),
  );
  await page.goto(`${await site()}${straightInto(game)}&untimed=1`);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const again = page.locator('[data-choice="again"]');
  const taps: Tap[] = [];
  while (taps.length < TAPS) {
    const control = page.locator(`[data-status="playing"] :is(${target})`).first();
    await control.scrollIntoViewIfNeeded();
    const box = await control.boundingBox();
    if (!box) continue;
    const watching = await page.evaluateHandle(watchNextTap);
    await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    const tap = await watching.evaluate(({ done }) => done);
    // The last move swaps the controls for the outcome, which is a new screen rather than a shift.
    const over = await again.isVisible();
    taps.push(over ? { ...tap, shift: 0 } : tap);
    if (over) await again.tap();
  }
  return taps;
}

const playOnPhone = (game: string, target: string): Promise<Tap[]> =>
  withBrowser(async (browser) => tapThrough(await welcomedPhone(browser), game, target));

const timeAt = (taps: readonly Tap[], percent: number): number =>
  percentile(
    taps.map(({ ms }) => ms),
    percent,
  );

export const rows: Row[] = Object.entries(TARGETS).flatMap(([game, target]): Row[] => {
  let tapped: Promise<Tap[]> | undefined;
  const taps = (): Promise<Tap[]> => (tapped ??= playOnPhone(game, target));
  return [
    {
      name: `web-tap-${game}`,
      title: `Tap to paint at ${SLOWDOWN}× CPU slowdown, 95th percentile, over a bare button that saves`,
      unit: '×',
      target: { atMost: 1.5 },
      async measure() {
        // The button is timed afresh beside each game, as a machine's speed drifts.
        const [floor, own] = [await playOnPhone('floor', 'button'), await taps()];
        const both = (percent: number): string =>
          `${timeAt(own, percent).toFixed(0)} ms against ${timeAt(floor, percent).toFixed(0)} ms`;
        return {
          value: timeAt(own, 95) / timeAt(floor, 95),
          detail: `${both(95)}; median ${both(50)}`,
        };
      },
    },
    {
      name: `web-tap-${game}-shift`,
      title: 'Layout shift over those taps, apart from any that ends a game',
      unit: '',
      target: { atMost: 0 },
      async measure() {
        const value = (await taps()).reduce((sum, { shift }) => sum + shift, 0);
        return { value, detail: value.toFixed(4) };
      },
    },
  ];
});
