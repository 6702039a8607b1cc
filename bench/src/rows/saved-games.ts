import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gameIds } from '@parlour/core';
import { bareNode, PROGRAM, runNode, tempFolder } from '../program.ts';
import { ratio, type Figure, type Row } from '../row.ts';
import { firstFrame, welcomedHome } from '../start-up.ts';

const GAMES = 10_000;
const HOUR = 3_600_000;
const OPENINGS: Readonly<Record<string, string>> = {
  hangman: 'e\na',
  garden: '1 1',
  simon: 'yellow',
  legend: 'fight\nlight',
};

interface Backup {
  players: { records: { id: string; started: number; played: number }[] }[];
}

const parlour = (home: string, ...args: string[]) => runNode([PROGRAM, ...args], { home });

/** Plays one of each game, and imports copies of them under new ids until there are enough. */
async function fill(shelf: 'finished' | 'unfinished'): Promise<string> {
  const home = await welcomedHome();
  const file = join(tempFolder(), 'games.json');
  for (const game of gameIds()) {
    const input = `${OPENINGS[game] ?? ''}\n${shelf === 'finished' ? '/resign\n' : ''}`;
    await runNode([PROGRAM, game, '--seed', '7'], { home, input });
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

  const stored = readdirSync(join(home, 'profiles/first', shelf)).length;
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
      const [full, empty] = [await (filled ??= fill('finished')), await welcomedHome()];
      return ratio(
        () => firstFrame([], full),
        () => firstFrame([], empty),
      );
    },
  },
  {
    name: 'saved-unfinished',
    title: 'The menu with 10,000 unfinished games, over an empty profile',
    unit: '×',
    target: { atMost: 1.2 },
    async measure(): Promise<Figure> {
      const [full, empty] = [await fill('unfinished'), await welcomedHome()];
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
      const home = await (filled ??= fill('finished'));
      return ratio(async () => (await parlour(home, 'stats')).ms, bareNode, 11);
    },
  },
];
