import type { Random } from '../../../base/random.ts';
import type { Spot } from '../names.ts';
import { idsOf, placeOf } from '../rows.ts';
import type { SpotRow, Town } from '../table.ts';
import type { LadderTable } from './table.ts';

const ACROSS = 3;
const PLOTS = Array.from({ length: ACROSS * ACROSS }, (_, plot) => plot);

type Road = readonly [from: number, to: number];

const EVERY_ROAD = PLOTS.flatMap((plot): Road[] => [
  ...(plot % ACROSS < ACROSS - 1 ? [[plot, plot + 1] as const] : []),
  ...(plot + ACROSS < PLOTS.length ? [[plot, plot + ACROSS] as const] : []),
]);

const neighbours = (roads: readonly Road[], plot: number): number[] =>
  roads.filter((road) => road.includes(plot)).map(([from, to]) => from + to - plot);

function joinsAll(roads: readonly Road[]): boolean {
  const reached = new Set([0]);
  for (const plot of reached) for (const next of neighbours(roads, plot)) reached.add(next);
  return reached.size === PLOTS.length;
}

/** Closes some roads, but never one that would cut a spot off. */
function openRoads(closed: number, random: Random): readonly Road[] {
  return random.shuffle(EVERY_ROAD).reduce((roads, road) => {
    const others = roads.filter((other) => other !== road);
    return others.length >= EVERY_ROAD.length - closed && joinsAll(others) ? others : roads;
  }, EVERY_ROAD);
}

/** A town with nobody in it yet, and the spot to start from, which has no encounter. */
export function layOut(table: LadderTable, random: Random): { town: Town; start: Spot } {
  const spots = random.shuffle(idsOf(table.spots)).slice(0, PLOTS.length);
  const roads = openRoads(table.closedRoads, random);
  const start = random.pick(spots);
  const encounters = random.shuffle(idsOf(table.encounters));
  const lively = random
    .shuffle(spots.filter((spot) => spot !== start))
    .slice(0, table.encountersInTown);

  const rows = spots.map((spot, plot): [Spot, SpotRow] => {
    const near = neighbours(roads, plot);
    const encounter = encounters[lively.indexOf(spot)];
    return [
      spot,
      {
        ...placeOf({ town: table.spots }, spot),
        roads: spots.filter((_, other) => near.includes(other)),
        ...(encounter && { encounter }),
      },
    ];
  });
  return { town: Object.fromEntries(rows), start };
}
