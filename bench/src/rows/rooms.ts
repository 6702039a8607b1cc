import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../program.ts';
import { underLoad, type Load } from '../rooms/load.ts';
import { echoPlayers, roomPlayers } from '../rooms/players.ts';
import type { Figure, Row } from '../row.ts';
import { buildSite } from '../site.ts';
import { onLinux } from '../usage.ts';

const PLAYERS = 600;
const SLOW_MS = 250;

/** Starts the server just as `npm run web` does. */
function withPlayers(count: number): Promise<Load> {
  const { scripts } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')) as {
    scripts: { web: string };
  };
  const [, ...args] = scripts.web.split(' ');
  buildSite();
  return underLoad([...args, '--serve-only'], (url) => roomPlayers(url, count));
}

let run: Promise<Load> | undefined;
/** One run gives every figure for 600 players. */
const from = (read: (load: Load) => Figure | Promise<Figure>): Row['measure'] =>
  onLinux(async () => read(await (run ??= withPlayers(PLAYERS))));

const share = ({ cpuMs, seconds }: Load): string =>
  `${(cpuMs / seconds / 10).toFixed(1)}% of a core`;

async function most(first: Load): Promise<Figure> {
  const steps: string[] = [];
  for (let [count, load] = [PLAYERS, first]; ; load = await withPlayers((count += PLAYERS))) {
    steps.push(
      `${count}: ${load.p99Ms.toFixed(0)} ms, ${share(load)}, ${load.peakMb.toFixed(0)} MB`,
    );
    if (load.p99Ms >= SLOW_MS || load.lost > 0)
      return { value: count - PLAYERS, detail: steps.join('; ') };
  }
}

export const rows: Row[] = [
  {
    name: 'rooms-lost',
    title: 'Moves lost or doubled, with 600 players in rooms of 30',
    unit: '',
    target: { atMost: 0 },
    measure: from(({ lost, moves }) => ({ value: lost, detail: `${moves} timed moves` })),
  },
  {
    name: 'rooms-processor',
    title: 'Processor time, over a bare `ws` echo',
    unit: '×',
    target: { atMost: 8 },
    measure: from(async (load) => {
      const echo = await underLoad(['bench/scripts/echo.js'], (url) => echoPlayers(url, PLAYERS));
      return { value: load.cpuMs / echo.cpuMs, detail: `${share(load)} against ${share(echo)}` };
    }),
  },
  {
    name: 'rooms-memory',
    title: 'Peak memory',
    unit: ' MB',
    target: { atMost: 200 },
    measure: from(({ peakMb }) => ({ value: peakMb })),
  },
  {
    name: 'rooms-acknowledged',
    title: 'From a move to its acknowledgement, 99th percentile',
    unit: ' ms',
    target: { atMost: 50 },
    measure: from(({ p99Ms }) => ({ value: p99Ms })),
  },
  {
    name: 'rooms-capacity',
    title: 'Most players with that under 250 ms, in steps of 600',
    unit: '',
    target: { atLeast: PLAYERS },
    measure: from(most),
  },
];
