import { accuracyOf, type Race } from '../../engine/race.ts';
import { MINIONS } from './names.ts';
import { show } from './show.ts';
import type { Move, Setup, View } from './types.ts';

export const race: Race<Setup, Move, View> = {
  rounds: 1,
  show,
  party: [{ options: { showdown: true }, seconds: 90, isFinale: true }],
  seconds: () => 1200,
  par: ({ difficulty }) => ({ easy: 0.85, hard: 0.25 })[String(difficulty)] ?? 0.3,
  slips: ({ hero }) => 1 - hero.hp / hero.maxHp,

  /** Each key is a step, and the Dragon is the last. */
  standing({ stage, keys, spot, enemy, hero }) {
    const wounds = spot === 'castle' ? 1 - (enemy ? enemy.hp / enemy.maxHp : 0) : 0;
    const progress = (keys.length + wounds) / (MINIONS.length + 1);
    return { progress, accuracy: accuracyOf(stage === 'won', progress, hero.hp / hero.maxHp) };
  },
};
