// Remakes the pictures of the stage, with bots as the players. Run `pnpm photograph` here.
import { fileURLToPath } from 'node:url';
import { test } from 'vitest';
import { gather, openBigScreen, TELEVISION } from '../rooms/crowd.ts';
import { at, choose, startSite, useDevices } from '../rooms/devices.ts';

const device = useDevices();

const PICTURES = [
  { name: 'room', players: 11, plan: { game: 'hangman', rounds: 5 } },
  {
    ...{ name: 'stage-hangman', players: 4, moves: 7 },
    plan: { game: 'hangman', rounds: 5, options: { category: 'animals', gentle: true } },
  },
  { name: 'stage-garden', players: 4, moves: 60, plan: { game: 'garden', rounds: 3 } },
  { name: 'stage-spell', players: 30, moves: 8, plan: { game: 'spell', rounds: 1 } },
  {
    name: 'stage-dragon',
    players: 30,
    moves: 5,
    plan: { game: 'spell', rounds: 1, mode: 'together' },
  },
];

test.each(PICTURES)('$name', async ({ name, players, moves, plan }) => {
  const server = await startSite({ PARLOUR_URL: 'http://parlour.test/' });
  const tv = await device({ viewport: TELEVISION, deviceScaleFactor: 0.5 });
  const { page, code } = await openBigScreen(tv, server.url, plan);
  const { play } = await gather(server, code, players);
  if (moves) {
    await choose(page, 'start');
    await at(page, 'room-standings');
    await page.waitForTimeout(8000);
    await play(moves);
  }
  await page.waitForTimeout(2000);
  if (await page.locator('[data-act]').count()) {
    await page.locator('[data-act="table"]').waitFor();
    await page.waitForTimeout(1500);
  }
  const path = fileURLToPath(new URL(`../../docs/pictures/${name}.jpg`, import.meta.url));
  await page.screenshot({ path, quality: 85 });
});
