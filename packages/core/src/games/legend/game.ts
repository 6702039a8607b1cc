import * as v from 'valibot';
import type { Game, Tally } from '../../engine/game.ts';
import { difficulty } from '../../engine/options.ts';
import { balance1 } from './balance.ts';
import { formatMove } from './moves.ts';
import { ACTIONS, DIFFICULTIES, HEROES, MINIONS, REWARDS, SPOTS } from './names.ts';
import { narration } from './narration.ts';
import { parse } from './parse.ts';
import { rulesFor } from './rules.ts';
import type { Event, Move, Setup, State, View } from './types.ts';

const SEEDS = 2 ** 31;

function tally({ stage, spot, hero, keys, victories, totals }: View): Tally {
  const fights = Object.values(victories).reduce((sum, count) => sum + count);
  const badge = { knight: '🛡️', assassin: '🥷', wizard: '🧙' }[hero.kind];
  const locks = '🔑'.repeat(keys.length) + '🔒'.repeat(MINIONS.length - keys.length);
  const end = `${spot === 'castle' ? '🐉' : ''}${stage === 'won' ? '👑' : '💤'}`;
  return {
    players: 1,
    ...(stage === 'won' && { score: totals.rounds }),
    emoji: [`${badge} ⚔️×${fights}`, `${locks} ${end}`],
  };
}

export const game: Game<Setup, State, Move, View, Event> = {
  id: 'legend',
  rules: [rulesFor(balance1)],
  schemas: {
    setup: v.object({
      hero: v.picklist(HEROES),
      difficulty: v.picklist(DIFFICULTIES),
      seed: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(SEEDS)),
    }),
    move: v.union([
      v.object({ type: v.picklist([...ACTIONS, 'fight', 'castle', 'resign']) }),
      v.object({ type: v.literal('move'), spot: v.picklist(SPOTS) }),
      v.object({ type: v.literal('take'), reward: v.picklist(REWARDS) }),
    ]),
  },
  options: [{ name: 'hero', kind: 'choice', values: HEROES, detailed: true }, difficulty],
  dailies: { classic: { difficulty: 'normal' } },
  narration,
  better: 'lower',
  deal({ options, random }) {
    // The seed comes first, so that naming a hero does not change the rolls.
    const seed = random.below(SEEDS);
    const hero = HEROES.find((kind) => kind === options.hero) ?? random.pick(HEROES);
    const level = DIFFICULTIES.find((name) => name === options.difficulty) ?? 'normal';
    return { setup: { hero, difficulty: level, seed } };
  },
  parse,
  format: formatMove,
  tally,
  controls: ({ stage, hour }) => ({ scene: `${stage} ${hour}`, keys: /^.$/u }),
  hasHint: ({ stage }) => stage !== 'won' && stage !== 'lost',
  simulation: async () => (await import('./bots/simulation.ts')).simulation,
  coach: async () => (await import('./coach.ts')).coach,
};
