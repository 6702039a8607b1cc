import type { Bot, Simulation } from '../../engine/game.ts';
import { PADS } from './pads.ts';
import { nextToType } from './seats.ts';
import type { Move, Setup, View } from './types.ts';

/** Repeats the first `span` steps without fail, and has to guess the rest. */
const remembering =
  (span: number): Bot<Move, View> =>
  (view, random) => {
    if (view.phase === 'ready') return { type: 'start' };
    const { seat, progress } = nextToType(view);
    const recalled = progress < span ? view.sequence[progress] : undefined;
    return { type: 'press', seat, pad: recalled ?? random.pick(PADS) };
  };

export const simulation: Simulation<Setup, Move, View> = {
  policies: {
    best: () => remembering(Infinity),
    forgetful: () => remembering(8),
  },
};
