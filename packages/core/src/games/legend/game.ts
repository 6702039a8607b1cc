import type { Version } from '../../engine/game.ts';
import { difficulty } from '../../engine/options.ts';
import { balance1 } from './balance.ts';
import { formatMove } from './moves.ts';
import { HEROES, TOP_RANK } from './names.ts';
import { narration } from './narration.ts';
import { tally } from './tally.ts';
import type { Event, Move, Setup, State, View } from './types.ts';
import { classic, dealClassic, type LegendGame } from './version.ts';
import { caption } from './wording.ts';

const { rules, ...parts } = classic(balance1);

const ladder = async (): Promise<Version<Setup, State, Move, View, Event>> =>
  (await import('./ladder/version.ts')).ladder;

const showdown: typeof ladder = async () => (await import('./showdown.ts')).showdown;

export const game: LegendGame = {
  id: 'legend',
  rules: [rules],
  ...parts,
  laterVersions: [ladder, showdown],
  // Only a party asks for the showdown, which is no option of a player's.
  versionFor: (options) => (options.showdown ? 3 : options.rank ? 2 : 1),
  options: [
    { name: 'hero', kind: 'choice', values: HEROES, detailed: true },
    difficulty,
    // No form offers it: the ladder's own page knows which ranks a player has opened.
    { name: 'rank', kind: 'number', min: 1, max: TOP_RANK, offered: [1, 5], applies: () => false },
  ],
  dailies: { classic: { difficulty: 'normal' }, twist: { difficulty: 'normal', rank: 1 } },
  dailyFor: ({ rank }) => (rank ? 'twist' : 'classic'),
  narration,
  better: 'lower',
  deal: (request) => ({ setup: dealClassic(request) }),
  format: formatMove,
  tally,
  caption,
  hasTurningPoint: true,
  controls: ({ stage, hour, hero }) => ({
    scene: `${stage} ${hour} ${hero.rewards.length}`,
    keys: /^.$/u,
  }),
  hasHint: ({ stage }) => stage !== 'won' && stage !== 'lost',
  race: async () => (await import('./race.ts')).race,
};
