import * as v from 'valibot';
import { FORMAT, parseJson, type GameRecord } from '../engine/record.ts';
import { verify } from '../engine/replay.ts';
import type { Player } from '../storage/profile.ts';

const summarySchema = v.object({
  id: v.string(),
  game: v.string(),
  day: v.string(),
  started: v.number(),
  played: v.number(),
  /** Missing until the game is over. */
  won: v.optional(v.boolean()),
  /** False for a game with several players, or a word set by a friend. */
  counts: v.boolean(),
  score: v.optional(v.number()),
  daily: v.optional(v.object({ date: v.string(), name: v.string() })),
});

/** As much of a record as statistics need. */
export type Summary = v.InferOutput<typeof summarySchema>;

const indexSchema = v.object({
  format: v.literal(FORMAT),
  rows: v.array(v.tuple([v.string(), summarySchema])),
});

export function summarise(record: GameRecord): Summary {
  const { id, game, day, started, played, ending, origin } = record;
  return {
    id,
    game,
    day,
    started,
    played,
    won: ending?.won,
    counts: origin.kind !== 'friend' && (ending?.players ?? 1) === 1,
    score: ending?.score,
    daily: origin.kind === 'daily' ? { date: origin.date, name: origin.name } : undefined,
  };
}

/**
 * Every finished game, the earliest first. The index only saves reading the records: it is checked
 * against the folder each time, and whatever it lacks or has wrong is read afresh.
 */
export async function finishedGames({ vault, folder }: Player): Promise<Summary[]> {
  const index = v.safeParse(indexSchema, parseJson((await vault.read(`${folder}/index`)) ?? ''));
  const known = new Map(index.success ? index.output.rows : []);
  const rows: [string, Summary][] = [];
  let learnt = false;
  for (const { name, stamp } of await vault.list(`${folder}/finished`)) {
    const version = `${name} ${stamp}`;
    let summary = known.get(version);
    if (!summary) {
      const position = await vault.open(`${folder}/finished/${name}`, verify);
      if (!position?.record.ending) continue;
      summary = summarise(position.record);
      learnt = true;
    }
    rows.push([version, summary]);
  }
  if (learnt || rows.length !== known.size) {
    await vault.update(`${folder}/index`, () => JSON.stringify({ format: FORMAT, rows }));
  }
  return rows.map(([, summary]) => summary).sort((a, b) => a.played - b.played);
}
