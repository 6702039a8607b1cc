import { gameIds, loadGame } from '../catalogue.ts';
import { addDays } from '../base/date.ts';
import type { Game } from '../engine/game.ts';
import type { Player } from '../storage/profile.ts';
import { unfinishedGames } from '../storage/records.ts';
import { finishedGames, summarise, type Summary } from './summaries.ts';

type DailyMark = 'won' | 'late' | 'lost';

export interface Statistics {
  readonly played: number;
  readonly won: number;
  /** Days in a row, up to now, on which that day's daily was won at the first attempt. */
  readonly streak: number;
  readonly bestStreak: number;
  /** The most games won in a row. */
  readonly bestRun: number;
  readonly best?: number;
  /** How many games ended with each score. */
  readonly scores: Readonly<Record<number, number>>;
  readonly dailies: Readonly<Record<string, DailyMark>>;
}

/** A game with several dailies gets, for each date, the best mark among them. */
export function dailyMarks(games: readonly Summary[]): Record<string, DailyMark> {
  const marks: Record<string, DailyMark> = {};
  const attempted = new Set<string>();
  const dailies = games.filter(({ daily }) => daily);
  for (const { daily, day, won } of dailies.sort(
    (a, b) => a.started - b.started || a.played - b.played,
  )) {
    const { date = '', name = '' } = daily ?? {};
    const first = !attempted.has(`${date} ${name}`);
    attempted.add(`${date} ${name}`);
    if (won === undefined || marks[date] === 'won') continue;
    if (won) marks[date] = first && day === date ? 'won' : 'late';
    else marks[date] ??= 'lost';
  }
  return marks;
}

function streaks(
  marks: Record<string, DailyMark>,
  today: string,
): Pick<Statistics, 'streak' | 'bestStreak'> {
  const lengths = new Map<string, number>();
  for (const date of Object.keys(marks).sort()) {
    if (marks[date] === 'won') lengths.set(date, (lengths.get(addDays(date, -1)) ?? 0) + 1);
  }
  // Until today's daily has been played, yesterday's streak still stands.
  const streak = lengths.get(today in marks ? today : addDays(today, -1)) ?? 0;
  return { streak, bestStreak: Math.max(0, ...lengths.values()) };
}

/** `games` are one game's, in the order they were played. Unfinished ones only count as attempts. */
function statisticsOf(
  games: readonly Summary[],
  better: Game['better'],
  today: string,
): Statistics {
  const counted = games.filter(({ counts }) => counts);
  const scores: Record<number, number> = {};
  let [played, won, run, bestRun] = [0, 0, 0, 0];
  let best: number | undefined;
  for (const game of counted) {
    if (game.won === undefined) continue;
    played++;
    if (game.won) won++;
    run = game.won ? run + 1 : 0;
    bestRun = Math.max(bestRun, run);
    if (game.score === undefined) continue;
    scores[game.score] = (scores[game.score] ?? 0) + 1;
    // Resigning at once makes no misses, so a low score has to be a win.
    if (better === 'higher') best = Math.max(best ?? game.score, game.score);
    else if (game.won) best = Math.min(best ?? game.score, game.score);
  }
  const dailies = dailyMarks(counted);
  return { played, won, ...streaks(dailies, today), bestRun, best, scores, dailies };
}

export async function everyGame(player: Player): Promise<Summary[]> {
  return [...(await finishedGames(player)), ...(await unfinishedGames(player)).map(summarise)];
}

export async function playerStatistics(
  player: Player,
  today: string,
): Promise<Record<string, Statistics>> {
  const games = await everyGame(player);
  const all: Record<string, Statistics> = {};
  for (const id of gameIds()) {
    const { better } = await loadGame(id);
    all[id] = statisticsOf(
      games.filter(({ game }) => game === id),
      better,
      today,
    );
  }
  return all;
}
