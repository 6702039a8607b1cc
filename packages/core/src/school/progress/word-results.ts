import type { WordResult } from '../../engine/game.ts';
import type { Player } from '../../storage/player.ts';
import { loadLatest } from '../../storage/records.ts';
import type { Summary } from '../../storage/summaries.ts';

export type TimedResult = WordResult & { readonly at?: number };

interface Try {
  readonly result: WordResult;
  /** When its game began, which the forks of one game share. */
  readonly started: number;
  /** Early records do not say. */
  readonly when?: number;
}

/**
 * The earlier of two tries at a word, where the `other` is from a game that began no sooner. If two
 * forks cannot tell, it is the worse one: a second window is no second chance.
 */
function firstOf(one: Try, other: Try): Try {
  const isFork = one.started === other.started;
  const lead = one.when === undefined || other.when === undefined ? 0 : one.when - other.when;
  const isWorse = isFork && one.result.right && !other.result.right;
  const first = lead > 0 || (lead === 0 && isWorse) ? other : one;
  const isSeen = isFork && [one, other].some(({ result }) => result.cue === 'seen');
  return isSeen ? { ...first, result: { ...first.result, cue: 'seen' } } : first;
}

/** What was first typed for each word that has been tried in some games. */
export async function firstTries(
  player: Player,
  games: readonly Summary[],
): Promise<Map<string, TimedResult>> {
  const firsts = new Map<string, Try>();
  /** Words that were shown in a game which ended before they were tried. */
  const glimpsed = new Set<string>();
  for (const { id, started } of [...games].sort((a, b) => a.started - b.started)) {
    const played = await loadLatest(player, id);
    if (!played) continue;
    const view = played.rules.view(played.state);
    for (const word of played.game.wordsGlimpsed?.(view) ?? []) glimpsed.add(word);
    for (const [at, result] of (played.game.wordResults?.(view) ?? []).entries()) {
      const next = { result, started, when: played.record.tried?.[at] };
      const first = firsts.get(result.word);
      firsts.set(result.word, first ? firstOf(first, next) : next);
    }
  }
  const tries = new Map(
    [...firsts].map(([word, { result, when }]) => [word, { ...result, at: when }]),
  );
  for (const word of glimpsed) {
    const tried = tries.get(word);
    if (tried) tries.set(word, { ...tried, cue: 'seen' });
  }
  return tries;
}
