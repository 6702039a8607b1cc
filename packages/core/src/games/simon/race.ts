import type { Race } from '../../engine/race.ts';
import { show } from './show.ts';
import { setting } from './setting.ts';
import type { Move, Setup, View } from './types.ts';

export const race: Race<Setup, Move, View> = {
  rounds: 1,
  show,
  // Each player has a toy of their own.
  options: { players: 1 },
  party: [{ options: { levels: 14, difficulty: 'hard' }, seconds: 200, canBeSet: true }],
  setting,
  // Each level is a step longer than the last, and is both watched and repeated.
  seconds: ({ levels }) => 20 + levels * (levels + 12),
  par: ({ levels }) => Math.min(0.9, 9 / Number(levels)),
  slips: ({ seats: [seat] }) => (seat?.slip ? 1 : 0),

  standing({ level, levels, seats: [seat] }) {
    const progress = (level - 1 + (seat?.progress ?? 0) / level) / levels;
    return { progress, accuracy: progress };
  },

  lockstep: {
    levelOf: ({ level }) => level,
    hold: { type: 'hold' },
    begin: ({ phase }, isTyped) =>
      phase === 'ready' ? { type: isTyped ? 'spell' : 'start' } : undefined,
    endAt: (setup, level) => ({ ...setup, sequence: setup.sequence.slice(0, level) }),
  },
};
