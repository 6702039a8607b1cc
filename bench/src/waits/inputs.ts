// What a busy year leaves on a device. It is the same on every run.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { content } from '@parlour/content';
import { CATEGORIES, gameIds, isRefusal, openFlow, type Match } from '@parlour/core';
import type { View as SpellingView } from '@parlour/core/spell';
import { handInCode } from '@parlour/core/tasks';
import { openHost } from '../../../apps/cli/src/platform/host.ts';
import { fileStore } from '../../../apps/cli/src/platform/store.ts';
import { PROGRAM, runNode, tempFolder } from '../program.ts';
import { welcomedHome } from '../start-up.ts';

const GAMES = 1000;
const MOST_MOVES = 150;

/** Spelling is played well, which wins stickers, and the rest anyhow. */
async function playOut(game: string, match: Match, seed: number): Promise<void> {
  for (let turn = 0; turn < MOST_MOVES; turn++) {
    const { status, moves, view } = match.getSnapshot();
    const anyMove = moves[(turn * 37 + seed * 11) % moves.length];
    const line = game === 'spell' ? (view as SpellingView).cue?.word : anyMove?.typed;
    if (status !== 'playing' || line === undefined) break;
    await match.type(line);
  }
  await match.resign();
}

async function playYear(): Promise<{ home: string; backup: string }> {
  const home = await welcomedHome();
  const host = { ...(await openHost()), store: fileStore(home) };
  const games = gameIds();
  for (let seed = 0; seed < GAMES; seed++) {
    const game = games[seed % games.length] ?? '';
    const category = CATEGORIES[Math.floor(seed / games.length) % CATEGORIES.length] ?? '';
    const destination = { to: 'game', game, options: { category }, seed: `${seed}` } as const;
    const flow = await openFlow(host, { destination, unattended: true });
    const { screen } = flow.getSnapshot();
    if (screen.kind !== 'play') throw new Error(`${game} did not start.`);
    await playOut(game, screen.match, seed);
    await flow.close();
  }
  const backup = join(tempFolder(), 'year.json');
  await runNode([PROGRAM, 'export', backup], { home });
  return { home, backup };
}

let year: ReturnType<typeof playYear> | undefined;

/** A data folder with 1,000 different finished games, and its export. */
export const yearOfGames = (): ReturnType<typeof playYear> => (year ??= playYear());

async function someWords(count: number): Promise<string[]> {
  const pool = await content.pool('en');
  return pool.filter((_, at) => at % Math.floor(pool.length / count) === 0).slice(0, count);
}

/** A file of words, each with a sentence. */
export async function listFile(count: number): Promise<string> {
  const file = join(tempFolder(), `List of ${count}.txt`);
  const rows = (await someWords(count)).map((word) => `${word}\tWe wrote ${word} on the board.`);
  writeFileSync(file, rows.join('\n'));
  return file;
}

/** A class's hand-ins. A quarter of the answers have a letter missing. */
export async function handIns(pupils: number, count: number): Promise<string[]> {
  const words = await someWords(count);
  const questions = { lesson: `${count}`, list: 'Week 9', game: 'spell', level: 'type', words };
  return Array.from({ length: pupils }, (_, pupil) => {
    const tries = words.map((word, at) => {
      const right = (pupil * 7 + at * at + pupil * at) % 4 > 0;
      const typed = right ? undefined : word.replace(word.charAt(pupil % word.length), '');
      return { right, typed, cue: 'heard' } as const;
    });
    const code = handInCode({ ...questions, id: `p${pupil}`, pupil: `Pupil ${pupil}`, tries });
    if (isRefusal(code)) throw new Error(code.refused);
    return code;
  });
}
