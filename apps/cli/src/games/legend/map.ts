import { castle } from '@parlour/content/art/legend';
import { icons } from '@parlour/content/art/legend-icons';
import { enemyName, placeOf, spotName, spotsOf, type Spot } from '@parlour/core/legend';
import { clickable, clip, emoji, fill, span, tone, widthOf, type Line } from '../../kit/index.ts';
import { BOLD, type Sheet } from './parts.ts';

const ACROSS = 3;
const SPOT_COLUMNS = 16;
export const MAP_COLUMNS: number = ACROSS * SPOT_COLUMNS;

const widthOfSpot = ({ columns }: Sheet): number =>
  Math.min(SPOT_COLUMNS, Math.floor(columns / ACROSS));

/** What stands before a spot's name: the hero, whoever waits there on the ladder, or its own sign. */
function signOf({ view, t }: Sheet, spot: Spot): string {
  const { waiting } = placeOf(view, spot);
  if (spot === view.spot) return '@ ';
  if (!waiting) return view.freed.includes(spot) ? '✓ ' : emoji(icons[spot] ?? '', '');
  return emoji(icons[waiting.kind] ?? '', `${t(enemyName(waiting.kind)).slice(0, 1)}:`);
}

function drawSpot(sheet: Sheet, spot: Spot, aim: Spot | undefined): Line {
  const { view, t, play } = sheet;
  const width = widthOfSpot(sheet);
  const spots = spotsOf(view);
  const { roads, waiting, encounter } = placeOf(view, spot);
  const road = (step: number): string =>
    roads.some((other) => other === spots[spots.indexOf(spot) + step]) ? '─' : ' ';
  const here = spot === view.spot;
  const near = placeOf(view, view.spot).roads.includes(spot);
  const mark = waiting?.trait ? '★' : encounter ? '?' : '';
  // However long the name, a column is left for the road.
  const name = clip(signOf(sheet, spot) + t(spotName(spot)), width - 3 - mark.length);
  const label = ` ${name}${mark} `;
  const spare = width - widthOf(label);
  const elsewhere = spot === aim ? fill.cursor : near ? BOLD : tone.faint;
  return [
    span(road(-1).repeat(spare >> 1), tone.wood),
    ...clickable(
      [span(label, here ? { ...fill.good, bold: true } : elsewhere)],
      play && (() => play(here ? 'fight' : `move ${spot}`)),
    ),
    span(road(1).repeat(spare - (spare >> 1)), tone.wood),
  ];
}

export function drawMap(sheet: Sheet, aim?: Spot): Line[] {
  const { view, play } = sheet;
  const width = widthOfSpot(sheet);
  const every = spotsOf(view);
  const rows = [0, 1, 2].flatMap((row): Line[] => {
    const spots = every.slice(row * ACROSS, (row + 1) * ACROSS);
    const down = spots.map((spot) => {
      const below = every[every.indexOf(spot) + ACROSS];
      const joined = below && placeOf(view, spot).roads.includes(below);
      return (joined ? '│' : '').padStart(width >> 1).padEnd(width);
    });
    return [spots.flatMap((spot) => drawSpot(sheet, spot, aim)), [span(down.join(''), tone.wood)]];
  });
  const keep = castle.map((row) => [
    span(' '.repeat(width)),
    ...clickable([span(row, tone.bad)], play && (() => play('castle'))),
  ]);
  return [...keep, ...rows.slice(0, -1)];
}
