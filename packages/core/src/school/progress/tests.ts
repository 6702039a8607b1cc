import type { Entry, WordList } from '../../base/words/list.ts';
import type { WordResult } from '../../engine/game.ts';
import type { Player } from '../../storage/player.ts';
import { everyGame } from '../../storage/summaries.ts';
import { gamesOfPass, latestPass, type LessonProgress, type Pass } from './lessons.ts';
import { firstTries } from './word-results.ts';

/**
 * A lesson in which one game takes all the words that a pass has left, which after Give up are those
 * that were not reached. Each later pass has the words that the last one did not get right.
 */
export async function testProgress(
  player: Player,
  { list, listId }: { list: WordList; listId: string },
  earlier: ReadonlyMap<string, WordResult>,
  wanted?: Pass,
): Promise<LessonProgress> {
  const games = (await everyGame(player)).filter((game) => game.listId === listId);
  const { run, pass } = wanted ?? latestPass(games);
  const passes = games.flatMap(({ lesson }) => (lesson?.run === run ? lesson.pass : []));
  let words: readonly Entry[] = list.words;
  async function triesOf(one: number): Promise<Map<string, WordResult>> {
    const own = await firstTries(player, gamesOfPass(games, { run, pass: one }));
    return run + one === 0 ? new Map([...own, ...earlier]) : own;
  }
  for (const before of new Set([0, ...passes].filter((other) => other < pass))) {
    const tries = await triesOf(before);
    words = words.filter(({ word }) => !tries.get(word)?.right);
  }
  const ofPass = gamesOfPass(games, { run, pass });
  const tries = await triesOf(pass);
  const left = words.filter(({ word }) => !tries.has(word));
  const missed = words.filter(({ word }) => tries.get(word)?.right === false);
  // A game goes on after its last first try, while its slips come round again.
  const isLatest = (played: number): boolean => ofPass.every((other) => other.played <= played);
  const begun = ofPass.find(
    ({ won, played }) => won === undefined && (left.length > 0 || isLatest(played)),
  );
  return { run, pass, total: words.length, left, missed, begun };
}
