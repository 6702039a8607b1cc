// Who is where in town, and what happens on arriving.
import type { Random } from '../../../base/random.ts';
import { enemyAt, minionBag } from '../enemies.ts';
import { MINIONS, type Spot, type Trait } from '../names.ts';
import { idsOf, placeOf } from '../rows.ts';
import type { SpotRow } from '../table.ts';
import type { Change } from '../town.ts';
import type { Run } from '../types.ts';
import type { LadderTable } from './table.ts';

export const TRAITS: readonly Trait[] = ['giant', 'fierce', 'armoured', 'spiky', 'mending'];

const withPlace = (run: Run, spot: Spot | 'castle', place: SpotRow): Run => ({
  ...run,
  town: { ...run.town, [spot]: place },
});

/** The run without the minion, or the encounter, of the spot where the hero stands. */
export function without(run: Run, gone: 'waiting' | 'encounter'): Run {
  const { [gone]: _gone, ...place } = placeOf(run, run.spot);
  return withPlace(run, run.spot, place);
}

/** A minion moves into every empty spot. Each kind whose key is missing is always somewhere. */
export function populate(table: LadderTable, before: Run, random: Random): Run {
  const empty = idsOf(before.town).filter((spot) => !placeOf(before, spot).waiting);
  return random.shuffle(empty).reduce((run, spot) => {
    const present = Object.values(run.town).map(({ waiting }) => waiting?.kind);
    const absent = MINIONS.filter((kind) => !run.keys.includes(kind) && !present.includes(kind));
    const kind = random.pick(absent.length > 0 ? absent : minionBag(table, run, spot));
    return withPlace(run, spot, { ...placeOf(run, spot), waiting: { kind } });
  }, before);
}

/** The odds that a minion, when first met, is an elite. Elites are never neighbours, so there is a way round. */
export function eliteOddsAt(table: LadderTable, run: Run): number {
  const hasRival = placeOf(run, run.spot).roads.some((near) => placeOf(run, near).waiting?.trait);
  return hasRival ? 0 : table.eliteOdds;
}

/** Faces the minion of this spot. An elite that is left alone stays where it is, and stays an elite. */
export function meet(table: LadderTable, before: Run, random: Random): Change {
  const { spot } = before;
  const place = placeOf(before, spot);
  if (!place.waiting || spot === 'castle')
    return { run: { ...before, stage: 'clear' }, events: [] };
  const { kind, met } = place.waiting;
  const isNewElite =
    !met && before.totals.rounds > 0 && random.below(100) < eliteOddsAt(table, before);
  const trait = isNewElite ? random.pick(TRAITS) : place.waiting.trait;
  const elite = trait && { trait };
  const run = withPlace(before, spot, { ...place, waiting: { kind, met: true, ...elite } });
  const enemy = enemyAt(table, run, kind, (openings) => random.pick(openings), trait);
  return {
    run: { ...run, stage: 'meeting', enemy },
    events: [{ type: 'arrived', spot, enemy: kind, ...elite }],
  };
}

export function arrive(table: LadderTable, before: Run, spot: Spot, random: Random): Change {
  const run: Run = { ...populate(table, before, random), spot, enemy: null };
  const { encounter } = placeOf(run, spot);
  return encounter
    ? { run: { ...run, stage: 'event' }, events: [{ type: 'encountered', spot, encounter }] }
    : meet(table, run, random);
}
