import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gameIds } from '@parlour/core';
import { bareNode, PROGRAM, runNode, tempFolder } from '../program.ts';
import { ratio, type Figure, type Row } from '../row.ts';
import { firstFrame, welcomedHome } from '../start-up.ts';

const GAMES = 10_000;
const HOUR = 3_600_000;

interface Backup {
  players: { records: { id: string; started: number; played: number }[] }[];
}

const parlour = (home: string, ...args: string[]) => runNode([PROGRAM, ...args], { home });

/** Finishes one of each game, and imports copies of them under new ids until there are enough. */
async function fill(): Promise<string> {
  const home = await welcomedHome();
  const file = join(tempFolder(), 'games.json');
  for (const game of gameIds()) {
    await runNode([PROGRAM, game], { home, input: 'e\na\n1 1\nred\nfight\nlight\n/resign\n' });
  }
  await parlour(home, 'export', file);
  const backup = JSON.parse(readFileSync(file, 'utf8')) as Backup;
  for (const player of backup.players) {
    const { records } = player;
    player.records = Array.from({ length: GAMES / records.length - 1 }, (_, copy) =>
      records.map((record) => ({
        ...record,
        id: `${record.id}${copy}`,
        started: record.started - copy * HOUR,
        played: record.played - copy * HOUR,
      })),
    ).flat();
  }
  writeFileSync(file, JSON.stringify(backup));
  await parlour(home, 'import', file);

  const { stdout } = await parlour(home, 'stats', '--json');
  const counts = Object.values(JSON.parse(stdout) as Record<string, { played: number }>);
  const stored = counts.reduce((sum, { played }) => sum + played, 0);
  if (stored !== GAMES) throw new Error(`${stored} games were stored, not ${GAMES}.`);
  return home;
}

let filled: Promise<string> | undefined;

export const rows: Row[] = [
  {
    name: 'saved-start',
    title: 'First frame with 10,000 finished games, over an empty profile',
    unit: '×',
    target: { atMost: 1.1 },
    async measure(): Promise<Figure> {
      const [full, empty] = [await (filled ??= fill()), await welcomedHome()];
      return ratio(
        () => firstFrame([], full),
        () => firstFrame([], empty),
      );
    },
  },
  {
    name: 'saved-stats',
    title: '`parlour stats` with 10,000 finished games, over `node -e 0`',
    unit: '×',
    target: { atMost: 10 },
    async measure(): Promise<Figure> {
      const home = await (filled ??= fill());
      return ratio(async () => (await parlour(home, 'stats')).ms, bareNode, 11);
    },
  },
];
