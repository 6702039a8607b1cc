import * as v from 'valibot';
import type { Version } from '../../../engine/game.ts';
import { DIFFICULTIES, HEROES, TOP_RANK } from '../names.ts';
import { movesOf } from '../parse.ts';
import { idsOf } from '../rows.ts';
import type { Event, Move, Setup, State, View } from '../types.ts';
import { dealClassic, knowing, SEEDS, seedSchema } from '../version.ts';
import { balance2 } from './balance.ts';
import { ladderRules } from './rules.ts';
import type { LadderTable } from './table.ts';
import { DAILY_TWISTS } from './twists.ts';

const setupSchema = v.object({
  hero: v.picklist(HEROES),
  difficulty: v.picklist(DIFFICULTIES),
  seed: seedSchema,
  rank: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(TOP_RANK)),
  layout: seedSchema,
  twist: v.optional(v.picklist(DAILY_TWISTS)),
});

/** The ladder, as a table has it. */
function ladderOf(table: LadderTable): Version<Setup, State, Move, View, Event> {
  const trades = Object.values(table.encounters).flatMap((offered) => idsOf(offered));
  const moves: Move[] = [
    ...movesOf(table),
    ...trades.map((trade): Move => ({ type: 'trade', trade })),
    { type: 'leave' },
  ];
  return {
    rules: ladderRules(table),
    ...knowing(moves, setupSchema),
    areas: ['legend-ladder'],
    deal(request) {
      const { random, options, daily } = request;
      // The town comes first, so that naming a hero changes nothing else.
      const layout = random.below(SEEDS);
      const twist = daily ? { twist: random.pick(DAILY_TWISTS) } : {};
      return { setup: { ...dealClassic(request), rank: Number(options.rank), layout, ...twist } };
    },
    simulation: async () => (await import('./bots/advisers.ts')).ladderSimulation(table),
    coach: async () => (await import('./bots/advisers.ts')).ladderCoach(table),
  };
}

export const ladder: Version<Setup, State, Move, View, Event> = ladderOf(balance2);
