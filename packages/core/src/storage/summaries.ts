import * as v from 'valibot';
import { parseJson } from '../base/json.ts';
import { FORMAT, lessonStepSchema, type GameRecord } from '../engine/record.ts';
import { winnersOf } from '../engine/replay.ts';
import type { Player } from './player.ts';
import { loadKey, peekUnfinished } from './records.ts';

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
  /** False for a game with several players, or a word set by a friend. */
  counts: v.boolean(),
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

const indexSchema = v.object({
  format: v.literal(FORMAT),
  rows: v.array(v.tuple([v.string(), summarySchema])),
});

function summarise(
  record: Omit<GameRecord, 'moves'>,
  moves: number,
  winners: readonly number[] = [],
): Summary {
  const { id, game, day, started, played, ending, origin, listId, lesson } = record;
  const isSolo = (ending?.players ?? 1) === 1;
  return {
    ...{ id, game, day, started, played, moves, listId, lesson },
    won: ending?.won,
    winners: isSolo || origin.kind === 'friend' ? undefined : [...winners],
    counts: origin.kind !== 'friend' && isSolo,
    score: ending?.score,
    daily:
      origin.kind === 'daily'
        ? { date: origin.date, name: origin.name, retry: origin.retry }
        : undefined,
    borrowed: origin.kind === 'code' && origin.date ? true : undefined,
  };
}

/**
 * Every finished game, the earliest first. The index only saves reading the records: it is checked
 * against the folder each time, and whatever it lacks or has wrong is read afresh.
 */
export async function finishedGames(player: Player): Promise<Summary[]> {
  const { journal, folder } = player;
  const text = await journal.read(`${folder}/summaries`);
  const index = v.safeParse(indexSchema, parseJson(text ?? ''));
  const known = new Map(index.success ? index.output.rows : []);
  const rows: [string, Summary][] = [];
  let learnt = false;
  for (const { name, stamp } of await journal.list(`${folder}/finished`)) {
    const version = `${name} ${stamp}`;
    let summary = known.get(version);
    if (!summary) {
      const game = await loadKey(player, `${folder}/finished/${name}`);
      if (!game?.record.ending) continue;
      summary = summarise(game.record, game.turn, winnersOf(game));
      learnt = true;
    }
    rows.push([version, summary]);
  }
  if (learnt || rows.length !== known.size) await player.put('summaries', { format: FORMAT, rows });
  return rows.map(([, summary]) => summary).sort((a, b) => a.played - b.played);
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
