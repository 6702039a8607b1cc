import type { WordResult } from '../engine/game.ts';
import type { Player } from '../storage/player.ts';
import { loadLatest } from '../storage/records.ts';
import { everyGame } from '../storage/summaries.ts';
import type { Pass } from './lessons.ts';

/** What was first typed for each word that has been tried in one pass of a lesson. */
export async function firstTries(
  player: Player,
  listId: string,
  { run, pass }: Pass,
): Promise<Map<string, WordResult>> {
  const tries = new Map<string, WordResult>();
  for (const { id, lesson, listId: its } of await everyGame(player)) {
    const isOfPass = its === listId && lesson?.run === run && lesson.pass === pass;
    const played = isOfPass ? await loadLatest(player, id) : undefined;
    for (const result of played?.game.wordResults?.(played.rules.view(played.state)) ?? []) {
      if (!tries.has(result.word)) tries.set(result.word, result);
    }
  }
  return tries;
}
