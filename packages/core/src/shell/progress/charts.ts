import { addDays, weekday } from '../../base/date.ts';
import { msg } from '../../base/message.ts';
import type { Block, CalendarDay } from '../blocks.ts';
import type { Statistics } from './statistics.ts';

const WEEKS = 5;
const MOST_BARS = 11;

/** One bar for each score, or for each range of scores when they are spread wide. */
function bars(scores: Statistics['scores']): { label: string; count: number }[] {
  const values = Object.keys(scores).map(Number);
  const lowest = Math.min(...values);
  const span = Math.max(...values) - lowest + 1;
  const width = Math.ceil(span / MOST_BARS);
  return Array.from({ length: Math.ceil(span / width) }, (_, index) => {
    const from = lowest + index * width;
    const inside = values.filter((value) => value >= from && value < from + width);
    return {
      label: width === 1 ? `${from}` : `${from}-${from + width - 1}`,
      count: inside.reduce((sum, value) => sum + (scores[value] ?? 0), 0),
    };
  });
}

function calendar(dailies: Statistics['dailies'], today: string): CalendarDay[] {
  const first = addDays(today, -weekday(today) - 7 * (WEEKS - 1));
  return Array.from({ length: 7 * WEEKS }, (_, index) => {
    const date = addDays(first, index);
    return {
      date,
      mark: date > today ? 'future' : (dailies[date] ?? 'open'),
      today: date === today,
    };
  });
}

export function overview(all: Readonly<Record<string, Statistics>>): Block {
  return {
    kind: 'table',
    head: ['game', 'played', 'won', 'streak'].map((column) => msg(`stats.${column}`)),
    rows: Object.entries(all).map(([game, { played, won, streak }]) => [
      msg(`games.${game}.title`),
      ...[played, won, streak].map((text) => msg('verbatim', { text })),
    ]),
  };
}

export function charts(game: string, statistics: Statistics, today: string): Block[] {
  const { played, won, streak, bestStreak, bestRun, best, scores, dailies } = statistics;
  const figures = Object.entries({
    played,
    won,
    streak,
    'best-streak': bestStreak,
    'best-run': bestRun,
  }).map(([name, value]) => ({ label: msg(`stats.${name}`), value: `${value}` }));
  if (best !== undefined) figures.push({ label: msg(`games.${game}.best`), value: `${best}` });
  return [
    { kind: 'figures', figures },
    ...(Object.keys(scores).length > 0
      ? [{ kind: 'bars', title: msg(`games.${game}.score`), bars: bars(scores) } as const]
      : []),
    { kind: 'calendar', title: msg('stats.calendar'), days: calendar(dailies, today) },
  ];
}
