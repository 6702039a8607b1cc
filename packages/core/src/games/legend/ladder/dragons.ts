import { balance1 } from '../balance.ts';
import type { LadderTable } from './table.ts';

// prettier-ignore
export const dragons: LadderTable['dragons'] = {
  // Its breath cannot be blocked, which favours the Special and the oven mitt.
  espresso: {
    ...balance1.enemies.dragon, trait: 'espresso',
    hp: 325, growth: { hpPerHour: 20, hoursPerMight: 1 },
  },
  // Thick armour and slow, big blows, which favour heavy hits and a good block.
  frappe: {
    trait: 'frappe', hp: 325, weapon: 'breath', armour: 'scales', patience: 25,
    growth: { hpPerHour: 18, hoursPerMight: 1 },
    openings: ['claw'],
    pattern: {
      claw: ['tail', 'inhale', 'guard'],
      guard: ['tail', 'claw'],
      tail: ['claw', 'inhale'],
      inhale: ['avalanche'],
      avalanche: ['claw', 'guard'],
    },
    secondPhase: {
      below: 50, might: 2,
      pattern: {
        claw: ['tail', 'inhale'],
        guard: ['tail'],
        tail: ['claw', 'inhale'],
        inhale: ['avalanche'],
        avalanche: ['claw', 'guard', 'tail'],
      },
    },
  },
  // Many quick blows, and hard to hit with a slow swing, which favours armour and Light Attack.
  mocha: {
    trait: 'mocha', hp: 350, weapon: 'breath', armour: 'unarmoured', patience: 25,
    growth: { hpPerHour: 17, hoursPerMight: 1 },
    openings: ['zap'],
    pattern: {
      zap: ['zap', 'flurry', 'sip'],
      flurry: ['zap', 'sip', 'soar'],
      sip: ['zap', 'flurry'],
      soar: ['dive'],
      dive: ['zap'],
    },
    secondPhase: {
      below: 50, might: 2,
      pattern: {
        zap: ['zap', 'flurry', 'soar'],
        flurry: ['zap', 'sip'],
        sip: ['flurry'],
        soar: ['dive'],
        dive: ['zap', 'sip'],
      },
    },
  },
};
