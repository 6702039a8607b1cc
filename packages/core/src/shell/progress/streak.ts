// What a daily's result says of the streak.
import { msg, type Message } from '../../base/message.ts';
import { EASIER_DAILY } from '../../engine/deal.ts';
import type { Game } from '../../engine/game.ts';
import type { GameRecord } from '../../engine/record.ts';
import { finishedGames } from '../../storage/summaries.ts';
import type { Session } from '../session.ts';
import { dailyMarks, streaks } from './dailies.ts';

/** A second try and a past puzzle change no streak, a guest keeps none, and a small child is told of none. */
export function countsForStreak({ visit }: Session, { origin, day }: GameRecord): boolean {
  if (visit.guest || origin.kind !== 'daily') return false;
  return !origin.retry && origin.date === day && origin.name !== EASIER_DAILY;
}

/** The streak as it stands, which is the one in Statistics. */
export async function streakNews(session: Session, { id }: Game): Promise<Message[]> {
  const games = (await finishedGames(session.player)).filter(({ game }) => game === id);
  const { streak, bestStreak: best } = streaks(dailyMarks(games), session.today());
  if (streak === 0) return [msg('streak.none')];
  if (streak < best) return [msg('streak.going', { streak, best })];
  return [msg(streak === 1 ? 'streak.begun' : 'streak.best', { streak })];
}
