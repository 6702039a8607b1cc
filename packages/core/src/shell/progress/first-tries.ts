import * as v from 'valibot';
import { addDays } from '../../base/date.ts';
import type { FirstTry, Past } from '../../engine/game.ts';
import type { RecordedGame } from '../../engine/replay.ts';
import { describeFinished } from '../../storage/finished-index.ts';
import type { Player } from '../../storage/player.ts';
import { loadRecord } from '../../storage/records.ts';
import { unfinishedGames } from '../../storage/summaries.ts';
import type { Session } from '../session.ts';

const DAY = 86_400_000;

const rowSchema = v.object({
  /** The id that all the lines of a forked game share. */
  root: v.string(),
  isFork: v.boolean(),
  started: v.number(),
  day: v.string(),
  lang: v.string(),
  isOnPath: v.boolean(),
  tries: v.array(
    v.object({
      word: v.string(),
      right: v.boolean(),
      typed: v.string(),
      cue: v.optional(v.picklist(['heard', 'seen', 'clued'])),
      level: v.optional(v.string()),
      also: v.optional(v.pipe(v.array(v.string()), v.readonly())),
      hint: v.optional(v.string()),
    }),
  ),
});
type Row = v.InferOutput<typeof rowSchema>;

function rowOf({ game, rules, state, record }: RecordedGame): Row {
  const { id, forkOf, origin, options, started, played } = record;
  // A game from a code holds somebody else's tries too.
  const tried = origin.kind === 'code' ? undefined : game.wordsTried?.(rules.view(state));
  return {
    root: forkOf ?? id,
    isFork: !!forkOf,
    started,
    // A game that was finished the next morning belongs to that day, or its words would have two.
    day: addDays(record.day, Math.min(999, Math.max(0, Math.round((played - started) / DAY)))),
    lang: tried?.lang ?? '',
    isOnPath: options.path === true,
    tries: (tried?.words ?? []).map(({ word, right, typed, cue, level, also, hint }) => ({
      ...{ word, right, typed, cue, level },
      ...(!right && { also, hint }),
    })),
  };
}

/** A word that was tried in two lines of one game counts once, in the line that went its way first. */
function withoutRepeats(rows: readonly Row[]): Row[] {
  const tried = new Map<string, Set<string>>();
  return [...rows]
    .sort((a, b) => Number(a.isFork) - Number(b.isFork))
    .map((row) => {
      const before = tried.get(row.root) ?? new Set();
      tried.set(row.root, new Set([...before, ...row.tries.map(({ word }) => word)]));
      return { ...row, tries: row.tries.filter(({ word }) => !before.has(word)) };
    });
}

/** Every first try at a word that the player has had in this game, the earliest first. */
async function firstTries(player: Player, game: string): Promise<FirstTry[]> {
  const rows = await describeFinished(player, 'first-tries', rowSchema, rowOf);
  for (const summary of await unfinishedGames(player)) {
    const begun = summary.game === game && (await loadRecord(player, 'unfinished', summary.id));
    if (begun) rows.push(rowOf(begun));
  }
  return withoutRepeats(rows)
    .sort((a, b) => Date.parse(a.day) - Date.parse(b.day) || a.started - b.started)
    .flatMap(({ day, lang, isOnPath, tries }) =>
      tries.map((one) => ({ ...one, day, lang, isOnPath })),
    );
}

export async function pastOf(session: Session, game: string): Promise<Past> {
  const { player } = session;
  const tries = await firstTries(player, game);
  return { today: session.today(), tries, scheme: player.profile().scheme };
}
