// A version of the rules owns its ids and its coach, so a later one cannot disturb its records.
import * as v from 'valibot';
import type { DealRequest, Game } from '../../engine/game.ts';
import { DIFFICULTIES, HEROES } from './names.ts';
import { movesOf, parse } from './parse.ts';
import { rulesFor, type LegendRules } from './rules.ts';
import type { Balance } from './table.ts';
import type { Event, Move, Setup, State, View } from './types.ts';

export type LegendGame = Game<Setup, State, Move, View, Event>;
type Parts = Pick<LegendGame, 'schemas' | 'parse'>;

export const SEEDS = 2 ** 31;

export const seedSchema: v.GenericSchema<number> = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(0),
  v.maxValue(SEEDS),
);

const setupSchema: v.GenericSchema<Setup> = v.object({
  hero: v.picklist(HEROES),
  difficulty: v.picklist(DIFFICULTIES),
  seed: seedSchema,
});

export function dealClassic({ options, random }: DealRequest): Setup {
  // The seed comes first, so that naming a hero does not change the rolls.
  const seed = random.below(SEEDS);
  const hero = HEROES.find((kind) => kind === options.hero) ?? random.pick(HEROES);
  const difficulty = DIFFICULTIES.find((name) => name === options.difficulty) ?? 'normal';
  return { hero, difficulty, seed };
}

/** The schemas and the parser of a version that knows these moves and no others. */
export function knowing(moves: readonly Move[], setup: v.GenericSchema<unknown, Setup>): Parts {
  const every = [...moves, { type: 'resign' } as const];
  const exactly = (one: Move): v.GenericSchema =>
    v.object(Object.fromEntries(Object.entries(one).map(([key, id]) => [key, v.literal(id)])));
  const move = v.union(every.map(exactly)) as v.GenericSchema<unknown, Move>;
  return { schemas: { setup, move }, parse: (line, view, _, t) => parse(moves, line, view, t) };
}

/** The classic game, as a table has it. */
export function classic(
  balance: Balance,
): Parts & Pick<LegendGame, 'simulation' | 'coach'> & { rules: LegendRules } {
  return {
    rules: rulesFor(balance),
    ...knowing(movesOf(balance), setupSchema),
    simulation: async () => (await import('./bots/simulation.ts')).classicSimulation(balance),
    coach: async () => (await import('./coach.ts')).classicCoach(balance),
  };
}
