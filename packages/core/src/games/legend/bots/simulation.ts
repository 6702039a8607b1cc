import type { Simulation } from '../../../game.ts';
import type { Move, Setup, View } from '../types.ts';
import { sensible } from './sensible.ts';

export const simulation: Simulation<Setup, Move, View> = { policies: { sensible: () => sensible } };
