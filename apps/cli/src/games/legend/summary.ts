import { itemName, logLine, summaryOf, type LegendEvent } from '@parlour/core/legend';
import { paragraph, span, tone, type Line } from '../../kit/index.ts';
import { beside, BOLD, cell, heroLine, portrait, type Sheet } from './parts.ts';

/** The last few lines of the combat log. */
export function drawLog(
  { t, columns }: Sheet,
  events: readonly LegendEvent[],
  rows: number,
): Line[] {
  if (rows < 1) return [];
  const lines = events.flatMap((event) => paragraph(t(logLine(event)), columns, tone.faint));
  return [...Array<Line>(rows).fill([]), ...lines].slice(-rows);
}

export function drawRewards({ view, t, columns }: Sheet, rows: number): Line[] {
  const names = view.hero.rewards.map((reward) => t(itemName(reward)));
  return paragraph(names.join(' · '), columns, tone.gold).slice(0, rows);
}

/** The run in figures, between the hero and whoever ended it. */
export function drawSummary(sheet: Sheet, compact: boolean): Line[] {
  const { view, t, columns } = sheet;
  const figures = summaryOf(view).map(({ label, value }) => [
    span(cell(t(label), 26)),
    span(t(value).padStart(5), BOLD),
  ]);
  if (compact) return [heroLine(sheet, true), ...figures];
  const hero = portrait(view.hero.kind);
  const foe = view.enemy ? [portrait(view.enemy.kind)] : [];
  return [
    heroLine(sheet, false),
    [],
    ...beside([hero[0], hero[1] + 4], [figures, columns - 2 * hero[1] - 4], ...foe),
    [],
    ...drawRewards(sheet, 3),
  ];
}
