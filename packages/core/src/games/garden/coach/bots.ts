import type { Simulation } from '../../../engine/game.ts';
import type { GardenMove, GardenSetup, GardenView } from '../types.ts';
import { hint } from './hint.ts';

export const simulation: Simulation<GardenSetup, GardenMove, GardenView> = {
  policies: { best: () => (view) => hint(view)?.move ?? { type: 'resign' } },
};
