import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gameIds } from '@parlour/core';
import { chromium } from '@playwright/test';
import { emptySite } from '../empty-site.ts';
import { tempFolder } from '../program.ts';
import { percentile, type Row } from '../row.ts';
import { launchOptions, site, straightInto } from '../site.ts';

const RUNS = 3;
const OTHERS = ['accessibility', 'best-practices', 'seo'];

type Scores = Record<string, number>;

/** One run with Lighthouse's own mobile settings, in a browser that has never seen the site. */
async function audit(url: string): Promise<Scores> {
  const { default: lighthouse } = await import('lighthouse');
  const { executablePath, args } = await launchOptions();
  const profile = tempFolder();
  const browser = await chromium.launchPersistentContext(profile, {
    executablePath,
    args: [...args, '--remote-debugging-port=0'],
    viewport: null,
  });
  try {
    const port = parseInt(readFileSync(join(profile, 'DevToolsActivePort'), 'utf8'));
    const result = await lighthouse(url, { port, logLevel: 'silent' });
    if (!result || result.lhr.runtimeError) throw new Error(`Lighthouse could not load ${url}.`);
    const categories = Object.values(result.lhr.categories);
    return Object.fromEntries(
      categories.map(({ id, score }) => [id, Math.round(100 * (score ?? 0))]),
    );
  } finally {
    await browser.close();
  }
}

/** What a newcomer sees at each address, and each game's board. */
const ADDRESSES = [
  '',
  ...gameIds().flatMap((game) => [`${game}/`, `${straightInto(game)}&guest=1`]),
];

interface Page {
  readonly name: string;
  readonly url: string;
  readonly runs: Scores[];
}

/** The pages take turns, so that a busy moment slows all alike. */
async function auditAll(): Promise<{ empty: Page; pages: Page[] }> {
  const root = await site();
  const empty: Page = { name: 'empty page', url: await emptySite(), runs: [] };
  const pages = ADDRESSES.map((address): Page => {
    return { name: `/${address.replace(/\?.*/, ' (board)')}`, url: root + address, runs: [] };
  });
  for (let run = 0; run < RUNS; run++) {
    for (const { url, runs } of [empty, ...pages]) runs.push(await audit(url));
  }
  return { empty, pages };
}

let audited: ReturnType<typeof auditAll> | undefined;

const median = ({ runs }: Page, category: string): number =>
  percentile(
    runs.map((scores) => scores[category] ?? 0),
    50,
  );
const lowest = (pages: Page[], category: string): number =>
  Math.min(...pages.map((page) => median(page, category)));
const listed = (pages: Page[], category: string): string =>
  pages.map((page) => `${page.name} ${median(page, category)}`).join(', ');

const performance: Row = {
  name: 'web-lighthouse-performance',
  title: `Lighthouse, mobile, performance: the lowest page under an empty Next.js page, median of ${RUNS} runs`,
  unit: ' points',
  target: { atMost: 3 },
  async measure() {
    const { empty, pages } = await (audited ??= auditAll());
    return {
      value: median(empty, 'performance') - lowest(pages, 'performance'),
      detail: listed([empty, ...pages], 'performance'),
    };
  },
};

function fullMarks(category: string): Row {
  return {
    name: `web-lighthouse-${category}`,
    title: `Lighthouse, mobile, ${category}: the lowest page, median of ${RUNS} runs`,
    unit: '',
    target: { atLeast: 100 },
    async measure() {
      const { pages } = await (audited ??= auditAll());
      const short = pages.filter((page) => median(page, category) < 100);
      return {
        value: lowest(pages, category),
        detail: listed(short, category) || `all ${pages.length} pages`,
      };
    },
  };
}

export const rows: Row[] = [performance, ...OTHERS.map(fullMarks)];
