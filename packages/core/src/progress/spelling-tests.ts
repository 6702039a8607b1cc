import type { Entry, WordList } from '../base/words/list.ts';
import type { Player } from '../storage/player.ts';
import { everyGame } from '../storage/summaries.ts';
import { latestPass, type LessonProgress, type Pass } from './lessons.ts';
import { firstTries } from './word-results.ts';

/** A lesson in which one game is a whole pass. Each later pass has the words that the last one missed. */
export async function testProgress(
  player: Player,
  { list, listId }: { list: WordList; listId: string },
  wanted?: Pass,
): Promise<LessonProgress> {
  const games = (await everyGame(player)).filter((game) => game.listId === listId);
  const { run, pass } = wanted ?? latestPass(games);
  const ofPass = games.filter(({ lesson }) => lesson?.run === run && lesson.pass === pass);
  let words: readonly Entry[] = [];
  let missed = list.words;
  const passes = new Set([
    ...games.flatMap(({ lesson }) => (lesson?.run === run ? lesson.pass : [])),
    pass,
  ]);
  for (const each of [...passes].filter((other) => other <= pass).sort((a, b) => a - b)) {
    const tries = await firstTries(player, listId, { run, pass: each });
    [words, missed] = [missed, missed.filter(({ word }) => !tries.get(word)?.right)];
  }
  const isOver = ofPass.some(({ won }) => won !== undefined);
  return { run, pass, total: words.length, left: isOver ? [] : words, missed, begun: ofPass[0] };
}
