import type { Deal, DealRequest } from '../../engine/game.ts';
import { scatter } from './scatter.ts';
import type { GardenSetup } from './types.ts';

const SIDE = 8;
const POOS = 13;

/** Each wrong row costs a careful walker one life, so these win 7, 5 and 3 games in 8. */
const CLASSIC_LIVES = { easy: 7, normal: 5, hard: 3 };

export async function deal({ options, random }: DealRequest): Promise<Deal<GardenSetup>> {
  const { mode, difficulty } = options;
  const level = difficulty === 'easy' || difficulty === 'hard' ? difficulty : 'normal';
  if (mode === 'sniff') {
    const { dealSniff } = await import('./sniff/generate.ts');
    return { setup: dealSniff(level, random) };
  }
  const layout = scatter(SIDE, POOS, random.below(SIDE) + 1, random);
  return { setup: { mode: 'classic', lives: CLASSIC_LIVES[level], layout } };
}
