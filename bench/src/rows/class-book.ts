import type { Browser } from '@playwright/test';
import { classExport, PUPILS } from '../class-year.ts';
import { PROGRAM, runNode, tempFolder } from '../program.ts';
import { ratio, type Figure, type Row } from '../row.ts';
import { welcomedPhone, withBrowser } from '../site.ts';

const YEAR = 120;
type Opening = () => Promise<number>;

/** From a reload of the book's page until its last pupil is there. */
async function onTheSite(browser: Browser, assignments: number): Promise<Opening> {
  const page = await welcomedPhone(browser);
  const choose = (id: string): Promise<void> => page.click(`[data-choice${id}]`, { delay: 400 });
  for (const id of ['="settings"', '="fold"', '="import"']) await choose(id);
  await page.setInputFiles('input[type="file"]', await classExport(assignments));
  await page.getByText('Classes: 3B').waitFor({ timeout: 300_000 });
  await page.goto(new URL('.', page.url()).href);
  for (const id of ['="classes"', '^="class:"']) await choose(id);
  await page.waitForSelector('[data-screen="class-book"]');
  await page.addInitScript(`window.opened = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (document.querySelectorAll('tbody tr').length < ${PUPILS}) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(document, { childList: true, subtree: true });
  })`);
  return async () => {
    await page.reload();
    const opened = await page.evaluate<number>('window.opened');
    const marks = await page.locator('[data-mark]').count();
    if (marks > 0 !== assignments > 0) throw new Error(`The book shows ${marks} marks.`);
    return opened;
  };
}

async function inTheTerminal(assignments: number): Promise<Opening> {
  const home = tempFolder();
  await runNode([PROGRAM, 'import', await classExport(assignments)], { home });
  return async () => {
    const { ms, stdout } = await runNode([PROGRAM, 'class', 'book', '3B', '--json'], { home });
    const marks = stdout.split('"done"').length - 1;
    if (marks !== PUPILS * assignments) throw new Error(`The book has ${marks} marks.`);
    return ms;
  };
}

const PLACES = {
  site: (size: number, base: number): Promise<Figure> =>
    withBrowser(async (browser) =>
      ratio(await onTheSite(browser, size), await onTheSite(browser, base), 11),
    ),
  terminal: async (size: number, base: number): Promise<Figure> =>
    ratio(await inTheTerminal(size), await inTheTerminal(base), 11),
};

export const rows: Row[] = Object.entries(PLACES).flatMap(([place, compare]): Row[] => [
  {
    name: `book-year-${place}`,
    title: `Opening a year's book of ${PUPILS} pupils and ${YEAR} assignments, over one with no work (${place})`,
    unit: '×',
    target: { atMost: 2 },
    measure: () => compare(YEAR, 0),
  },
  {
    name: `book-tenfold-${place}`,
    title: `Opening a book with ten times the assignments, over a year's (${place})`,
    unit: '×',
    target: { atMost: 10 },
    measure: () => compare(10 * YEAR, YEAR),
  },
]);
