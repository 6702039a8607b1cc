import { castle } from '@parlour/content/art/legend';
import { icons } from '@parlour/content/art/legend-icons';
import {
  enemyName,
  gearOf,
  headingOf,
  logLine,
  spoilsOf,
  spotEffect,
  spotName,
  SPOTS,
  type Spot,
} from '@parlour/core/legend';
import { clip, emoji, fill, paragraph, span, tone, widthOf, type Line } from '../../kit/index.ts';
import { beside, BOLD, heroLine, portrait, TINTS, type Sheet } from './parts.ts';

const ACROSS = 3;
const SPOT_COLUMNS = 16;
const MAP_COLUMNS = ACROSS * SPOT_COLUMNS;

function drawSpot({ view, t }: Sheet, spot: Spot, aim: Spot | undefined): Line {
  const index = SPOTS.indexOf(spot);
  const road = (other: Spot | undefined): string =>
    other && view.town[spot].roads.includes(other) ? '─' : ' ';
  const here = spot === view.spot;
  const near = view.spot !== 'castle' && view.town[view.spot].roads.includes(spot);
  const sign = here ? '@ ' : view.freed.includes(spot) ? '✓ ' : emoji(icons[spot] ?? '', '');
  const label = ` ${clip(sign + t(spotName(spot)), SPOT_COLUMNS - 2)} `;
  const spare = SPOT_COLUMNS - widthOf(label);
  const style = here
    ? { ...fill.good, bold: true }
    : spot === aim
      ? fill.cursor
      : near
        ? BOLD
        : tone.faint;
  return [
    span(road(SPOTS[index - 1]).repeat(spare >> 1), tone.wood),
    span(label, style),
    span(road(SPOTS[index + 1]).repeat(spare - (spare >> 1)), tone.wood),
  ];
}

function drawMap(sheet: Sheet, aim: Spot | undefined): Line[] {
  const margin = ' '.repeat(SPOT_COLUMNS);
  const rows = [0, 1, 2].flatMap((row): Line[] => {
    const spots = SPOTS.slice(row * ACROSS, (row + 1) * ACROSS);
    const down = spots.map((spot) => {
      const below = SPOTS[SPOTS.indexOf(spot) + ACROSS];
      const joined = below && sheet.view.town[spot].roads.includes(below);
      return (joined ? '│' : '').padStart(SPOT_COLUMNS / 2).padEnd(SPOT_COLUMNS);
    });
    return [spots.flatMap((spot) => drawSpot(sheet, spot, aim)), [span(down.join(''), tone.wood)]];
  });
  return [...castle.map((row) => [span(margin + row, tone.bad)]), ...rows.slice(0, -1)];
}

function drawMinion({ view: { enemy }, t }: Sheet): Line[] {
  if (!enemy) return [];
  const name = span(t(enemyName(enemy.kind)), { ...TINTS[enemy.kind], bold: true });
  return [...portrait(enemy.kind)[0], [name, span(` · ${t('legend.hp')} ${enemy.hp}`)]];
}

function drawHero({ view, t }: Sheet): Line[] {
  const gear = gearOf(view).map((item) => [span(t(item), tone.faint)]);
  return [...portrait(view.hero.kind)[0], ...gear];
}

/** The map beside whoever waits here, and then what this spot does or what to do next. */
export function drawTown(sheet: Sheet, compact: boolean, aim: Spot | undefined): Line[] {
  const { view, t, columns } = sheet;
  const { enemy, spot } = view;
  if (spot === 'castle') return [];
  const note = enemy ? `${t(spotName(spot))} · ${t(spotEffect(view, spot))}` : t(headingOf(view));
  if (compact) {
    const minion = drawMinion(sheet).slice(-1);
    return [
      heroLine(sheet, true),
      ...minion,
      ...paragraph(note, columns, tone.gold).slice(0, 2 - minion.length),
    ];
  }
  const side = enemy ? drawMinion(sheet) : drawHero(sheet);
  return [
    heroLine(sheet, false),
    ...beside([drawMap(sheet, aim), MAP_COLUMNS + 3], [side, columns - MAP_COLUMNS - 3]),
    [span(note, tone.gold)],
  ];
}

/** What the victory brought, above the choice of a reward. */
export function drawSpoils(sheet: Sheet, compact: boolean): Line[] {
  const { view, t, columns } = sheet;
  const spoils = spoilsOf(view);
  const heading = [span(t(headingOf(view)), { ...tone.gold, bold: true })];
  if (compact) {
    const news = spoils.slice(0, 1).map((event) => [span(t(logLine(event)), tone.good)]);
    return [heroLine(sheet, true), ...news, heading];
  }
  const picture = portrait(view.hero.kind);
  const news = spoils.map((event) => [
    span(`★ ${t(logLine(event))}`, event.type === 'key' ? { ...tone.gold, bold: true } : undefined),
  ]);
  return [
    heroLine(sheet, false),
    [],
    ...beside(picture, [[[], ...news], columns - picture[1]]),
    [],
    heading,
  ];
}
