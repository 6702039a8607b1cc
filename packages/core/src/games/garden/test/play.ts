import type { DealRequest } from '../../../engine/game.ts';
import { seeded } from '../../../base/random.ts';
import { isRefusal } from '../../../base/refusal.ts';
import { game } from '../game.ts';
import { rules, type GardenState } from '../rules.ts';
import type { GardenMove, GardenSetup } from '../types.ts';

export const step = (row: number, column: number): GardenMove => ({ type: 'step', row, column });
export const flag = (row: number, column: number): GardenMove => ({ type: 'flag', row, column });

export function play(from: GardenSetup | GardenState, ...moves: GardenMove[]): GardenState {
  return moves.reduce(
    (state, move) => {
      const result = rules.step(state, move, 0);
      if (isRefusal(result)) throw new Error(`${game.format(move)}: ${result.refused}`);
      return result.state;
    },
    'layout' in from ? rules.start(from) : from,
  );
}

export async function dealt(mode: string, difficulty: string, seed: string | number) {
  const request = { options: { mode, difficulty }, random: seeded(String(seed)) };
  return (await game.deal(request as DealRequest)).setup as GardenSetup;
}

export const range = (length: number) => Array.from({ length }, (_, index) => index);
