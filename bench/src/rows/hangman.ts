import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { content } from '@parlour/content';
import { CATEGORIES, isRefusal, loadGame, runJob, type Options } from '@parlour/core';
import { PROGRAM, runNode, tempFolder } from '../program.ts';
import type { Figure, Row } from '../row.ts';

const DICTIONARY = '/usr/share/dict/american-english';
const unmeasured = { unmeasured: `needs ${DICTIONARY}, from Debian’s wamerican` };

async function playDictionary(): Promise<{ games: number; lost: number; seconds: number }> {
  const words = readFileSync(DICTIONARY, 'utf8').match(/^[a-z]{3,}$/gm) ?? [];
  const file = join(tempFolder(), 'words.txt');
  writeFileSync(file, words.join('\n'));
  const flags = ['--words', file, '--policy', 'best', '--all', '--json'];
  const { ms, stdout } = await runNode([PROGRAM, 'sim', 'hangman', ...flags]);
  const { games, won } = JSON.parse(stdout) as { games: number; won: number };
  if (games !== words.length) throw new Error(`${games} of ${words.length} words were played.`);
  return { games, lost: games - won, seconds: ms / 1000 };
}

let played: ReturnType<typeof playDictionary> | undefined;

/** Follows the hints through one game, and times each. */
async function timeHints(word: string, options: Options): Promise<number[]> {
  const game = await loadGame('hangman');
  const rules = game.rules.at(-1);
  if (!rules) return [];
  const alphabet = await content.alphabet('en');
  let state = rules.start({ mode: 'classic', alphabet, word, ...options });
  const times: number[] = [];
  while (!rules.outcome(state)) {
    const start = performance.now();
    const hint = await runJob({ kind: 'hint', game: game.id, view: rules.view(state) }, content);
    times.push(performance.now() - start);
    const step = hint && rules.step(state, hint.move, 0);
    if (!step || isRefusal(step)) throw new Error(`A hint for ${word} could not be played.`);
    state = step.state;
  }
  return times;
}

export const rows: Row[] = [
  {
    name: 'hangman-losses',
    title: 'Hangman: words of wamerican that the guesser loses',
    unit: '',
    target: { atMost: 2270 },
    async measure(): ReturnType<Row['measure']> {
      if (!existsSync(DICTIONARY)) return unmeasured;
      const { games, lost } = await (played ??= playDictionary());
      return { value: lost, detail: `of ${games}` };
    },
  },
  {
    name: 'hangman-time',
    title: 'Hangman: time to play all of those words',
    unit: ' s',
    target: { atMost: 40 },
    async measure(): ReturnType<Row['measure']> {
      if (!existsSync(DICTIONARY)) return unmeasured;
      return { value: (await (played ??= playDictionary())).seconds };
    },
  },
  {
    name: 'hangman-hint',
    title: 'Hangman: slowest hint',
    unit: ' ms',
    target: { atMost: 200 },
    async measure(): Promise<Figure> {
      const times: number[] = [];
      for (const topic of CATEGORIES) {
        const words = (await content.words('en', topic)).filter((_, index) => index % 10 === 0);
        for (const { word } of words) times.push(...(await timeHints(word, { topic, lives: 5 })));
      }
      // With no word that fits, the coach has to weigh every spelling that it knows.
      for (const word of ['syzygy', 'the quick brown fox jumps over the lazy dog']) {
        times.push(...(await timeHints(word, { topic: 'friend', lives: 10 })));
      }
      return { value: Math.max(...times), detail: `of ${times.length} hints` };
    },
  },
];
