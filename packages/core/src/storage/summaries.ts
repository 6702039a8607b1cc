import * as v from 'valibot';
import { lessonStepSchema, type GameRecord } from '../engine/record.ts';
import { winnersOf } from '../engine/replay.ts';
import { describeFinished } from './finished-index.ts';
import type { Player } from './player.ts';
import { peekUnfinished } from './records.ts';

const summarySchema = v.object({
  id: v.string(),
  game: v.string(),
  day: v.string(),
  started: v.number(),
  played: v.number(),
  moves: v.number(),
  /** For seat 0. Missing until the game is over. */
  won: v.optional(v.boolean()),
  /** Who won, in a game with several players. */
  winners: v.optional(v.array(v.number())),
  /**
   * False for a game with several players, a word set by a friend, a round that was cut off, or a
   * line of a game that had already ended another way.
   */
  counts: v.boolean(),
  forkOf: v.optional(v.string()),
  /** A room's host ended it, so it was neither won nor lost. */
  isCutOff: v.optional(v.literal(true)),
  score: v.optional(v.number()),
  daily: v.optional(
    v.object({ date: v.string(), name: v.string(), retry: v.optional(v.literal(true)) }),
  ),
  /** Somebody else's daily, from their link. */
  borrowed: v.optional(v.literal(true)),
  listId: v.optional(v.string()),
  lesson: v.optional(lessonStepSchema),
});

/** As much of a record as statistics, lessons and lists of games need. */
export type Summary = v.InferOutput<typeof summarySchema>;

function summarise(
  record: Omit<GameRecord, 'moves'>,
  moves: number,
  winners: readonly number[] = [],
): Summary {
  const { id, game, day, started, played, ending, origin, listId, lesson, forkOf } = record;
  const isSolo = (ending?.players ?? 1) === 1;
  return {
    ...{ id, game, day, started, played, moves, listId, lesson, forkOf },
    won: ending?.won,
    winners: isSolo || origin.kind === 'friend' ? undefined : [...winners],
    counts: origin.kind !== 'friend' && isSolo && !record.room?.isCutOff,
    isCutOff: record.room?.isCutOff,
    score: ending?.score,
    daily:
      origin.kind === 'daily'
        ? { date: origin.date, name: origin.name, retry: origin.retry }
        : undefined,
    borrowed: origin.kind === 'code' && origin.date ? true : undefined,
  };
}

/** Every finished game, the earliest first. */
export async function finishedGames(player: Player): Promise<Summary[]> {
  const summaries = await describeFinished(player, 'summaries', summarySchema, (game) =>
    summarise(game.record, game.turn, winnersOf(game)),
  );
  const ended = new Set<string>();
  return summaries
    .sort((a, b) => a.played - b.played)
    .map((summary) => {
      const { id, forkOf = id } = summary;
      const isFirst = !ended.has(forkOf);
      ended.add(forkOf);
      return isFirst ? summary : { ...summary, counts: false };
    });
}

/** The games that can be continued, the latest first. */
export async function unfinishedGames(player: Player): Promise<Summary[]> {
  const games: Summary[] = [];
  for (const { name } of await player.journal.list(`${player.folder}/unfinished`)) {
    const found = await peekUnfinished(player, `${player.folder}/unfinished/${name}`);
    if (found) games.push(summarise(found.record, found.moves));
  }
  return games.sort((a, b) => b.played - a.played);
}

/** The finished games and then the unfinished ones. */
export async function everyGame(player: Player): Promise<Summary[]> {
  return [...(await finishedGames(player)), ...(await unfinishedGames(player))];
}
