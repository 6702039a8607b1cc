import {
  abilitiesOf,
  headingOf,
  logLine,
  placeOf,
  spoilsOf,
  spotEffect,
  spotName,
  taleOf,
  type Spot,
} from '@parlour/core/legend';
import { paragraph, span, tone, type Line } from '../../kit/index.ts';
import { drawMap, MAP_COLUMNS } from './map.ts';
import {
  beside,
  BOLD,
  foeLabel,
  foePortrait,
  gearLines,
  heroLine,
  portrait,
  type Sheet,
} from './parts.ts';

function drawMinion(sheet: Sheet, compact: boolean): Line[] {
  const { view, t } = sheet;
  const { enemy } = view;
  if (!enemy) return [];
  const [name, hp] = [foeLabel(sheet, enemy), `${t('legend.hp')} ${enemy.hp}`];
  const caption = enemy.trait && !compact ? [[name], [span(hp)]] : [[name, span(` · ${hp}`)]];
  return compact ? caption : [...foePortrait(view, enemy)[0], ...caption];
}

function drawHero(sheet: Sheet, columns: number): Line[] {
  return [...portrait(sheet.view.hero.kind)[0], ...gearLines(sheet, columns)];
}

/** The map beside whoever waits here, and then what this spot does or what to do next. */
export function drawTown(sheet: Sheet, compact: boolean, aim: Spot | undefined): Line[] {
  const { view, t, columns } = sheet;
  const { enemy, spot } = view;
  if (spot === 'castle') return [];
  const note = enemy ? `${t(spotName(spot))} · ${t(spotEffect(view, spot))}` : t(headingOf(view));
  const ground = paragraph(note, columns, tone.gold);
  const ability = enemy
    ? paragraph(t(abilitiesOf(view, enemy).slice(0, 1)), columns, tone.faint)
    : [];
  // The second gives way to the choices, and an elite's trait matters most.
  const notes = enemy?.trait ? [ability, ground] : [ground, ability];
  if (compact) {
    const hour = span(` · ${t('legend.hour', { n: view.hour })}`, tone.faint);
    const [who = [span(t(spotName(spot)), BOLD)]] = drawMinion(sheet, true);
    return [heroLine(sheet, true), ...beside([[[...who, hour]], columns]), ...(notes[0] ?? [])];
  }
  const room = columns - MAP_COLUMNS - 3;
  const side = enemy ? drawMinion(sheet, false) : drawHero(sheet, room);
  return [
    heroLine(sheet, false),
    ...beside([drawMap(sheet, aim), MAP_COLUMNS + 3], [side, room]),
    ...notes.flat(),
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
    ...beside(picture, [[[], ...news].slice(-picture[0].length), columns - picture[1]]),
    [],
    heading,
  ];
}

/** Whoever has stopped the hero in the street, and what they have to say. */
export function drawEvent(sheet: Sheet, compact: boolean): Line[] {
  const { view, t, columns } = sheet;
  const { encounter } = placeOf(view, view.spot);
  const tale = t(taleOf(view) ?? []);
  if (!encounter) return [];
  if (compact) return [heroLine(sheet, true), ...paragraph(tale, columns, tone.gold)];
  const picture = portrait(encounter);
  const room = columns - picture[1] - 2;
  const story = [
    [span(t(headingOf(view)), { ...tone.gold, bold: true })],
    [],
    ...paragraph(tale, room, { italic: true }),
  ];
  return [heroLine(sheet, false), [], ...beside(picture, [[], 2], [story, room]), []];
}
