import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gameIds } from '@parlour/core';
import { chromium } from '@playwright/test';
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

let audited: Promise<Map<string, Scores[]>> | undefined;

async function auditAll(): Promise<Map<string, Scores[]>> {
  const runs = new Map<string, Scores[]>();
  for (const address of ADDRESSES) {
    const scores: Scores[] = [];
    for (let run = 0; run < RUNS; run++) scores.push(await audit((await site()) + address));
    runs.set(`/${address.replace(/\?.*/, ' (board)')}`, scores);
  }
  return runs;
}

function row(category: string, atLeast: number): Row {
  return {
    name: `web-lighthouse-${category}`,
    title: `Lighthouse, mobile, ${category}: the lowest page, median of ${RUNS} runs`,
    unit: '',
    target: { atLeast },
    async measure() {
      const pages = Array.from(await (audited ??= auditAll()), ([page, runs]) => ({
        page,
        score: percentile(
          runs.map((scores) => scores[category] ?? 0),
          50,
        ),
      }));
      const short = pages.filter(({ score }) => score < 100);
      const detail = short.map(({ page, score }) => `${page} ${score}`).join(', ');
      return {
        value: Math.min(...pages.map(({ score }) => score)),
        detail: detail || `all ${pages.length} pages`,
      };
    },
  };
}

export const rows: Row[] = [
  row('performance', 95),
  ...OTHERS.map((category) => row(category, 100)),
];
