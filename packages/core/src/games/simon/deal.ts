import type { Deal, DealRequest } from '../../engine/game.ts';
import type { Random } from '../../base/random.ts';
import { PADS, type Pad } from './pads.ts';
import { TEMPOS } from './tempo.ts';
import type { Setup } from './types.ts';

const LONGEST_RUN = 3;

/**
 * Draws step by step, so that one seed opens the same way whatever the length. Four of a colour in
 * a row would test counting rather than memory, and looks like a stuck toy.
 */
function compose(levels: number, random: Random): Pad[] {
  const sequence: Pad[] = [];
  while (sequence.length < levels) {
    const run = sequence.slice(-LONGEST_RUN);
    const stuck = (pad: Pad): boolean => run.filter((step) => step === pad).length === LONGEST_RUN;
    sequence.push(random.pick(PADS.filter((pad) => !stuck(pad))));
  }
  return sequence;
}

export function deal({ options, random }: DealRequest): Deal<Setup> {
  const { levels, players, difficulty, tempo, untimed, typed } = options;
  const limit = difficulty === 'hard' ? 3000 : 5000;
  return {
    setup: {
      sequence: compose(Number(levels), random),
      players: Number(players),
      tempo: tempo === '1978' ? tempo : (TEMPOS.find((name) => name === difficulty) ?? 'normal'),
      limit: untimed === true ? null : limit,
      typed: typed === true,
    },
  };
}
