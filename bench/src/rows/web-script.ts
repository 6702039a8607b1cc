import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { content } from '@parlour/content';
import { gameIds } from '@parlour/core';
import type { Page, Response } from '@playwright/test';
import type { Figure, Row } from '../row.ts';
import { serveFolder, site, straightInto, WEB, welcomedPhone, withBrowser } from '../site.ts';

const EMPTY_APP = {
  'next.config.js': "export default { output: 'export' };",
  'app/layout.js': 'export default ({ children }) => <html><body>{children}</body></html>;',
  'app/page.js': 'export default () => <p data-screen="play">Empty</p>;',
};

/** Every script file that a page fetches until it is playable and has gone quiet, in gzipped kB. */
async function weigh(page: Page, url: string): Promise<number> {
  const bodies: Promise<Buffer>[] = [];
  const note = (response: Response): void => {
    if (response.request().resourceType() === 'script') bodies.push(response.body());
  };
  page.on('response', note);
  await page.goto(url);
  await page.waitForSelector('[data-screen="play"]');
  await page.waitForLoadState('networkidle');
  page.off('response', note);
  return (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
}

/** The baseline is built by the same Next.js and the same bundler, with none of our settings. */
async function weighEmptyPage(): Promise<number> {
  const folder = join(WEB, 'dist/empty');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, 'app'), { recursive: true });
  for (const [name, text] of Object.entries(EMPTY_APP)) writeFileSync(join(folder, name), text);
  execFileSync(
    process.execPath,
    [join(WEB, 'node_modules/next/dist/bin/next'), 'build', '--webpack'],
    {
      cwd: folder,
      env: { ...process.env, NEXT_TELEMETRY_DISABLED: '1' },
      stdio: 'pipe',
    },
  );
  const url = await serveFolder(join(folder, 'out'));
  return withBrowser(async (browser) => weigh(await browser.newPage(), url));
}

let emptyPage: Promise<number> | undefined;

async function overEmptyPage(game: string): Promise<Figure> {
  const url = (await site()) + straightInto(game);
  const empty = await (emptyPage ??= weighEmptyPage());
  return withBrowser(async (browser) => {
    const page = await welcomedPhone(browser);
    const weights = new Map<string, number>();
    for (const { tag } of content.languages) {
      weights.set(tag, (await weigh(page, `${url}&lang=${tag}`)) - empty);
    }
    const each = Array.from(weights, ([tag, weight]) => `${tag} ${weight.toFixed(1)}`).join(', ');
    return {
      value: Math.max(...weights.values()),
      detail: `${each}; empty page ${empty.toFixed(1)} kB`,
    };
  });
}

export const rows: Row[] = gameIds().map((game) => ({
  name: `web-script-${game}`,
  title: 'Gzipped script over an empty Next.js page, in the heaviest language',
  unit: ' kB',
  target: { atMost: 50 },
  measure: () => overEmptyPage(game),
}));
