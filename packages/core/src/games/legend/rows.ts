// Looks things up in a table, which lists only the ids of its own version.
import type { Reward, Spot, Tactic } from './names.ts';
import type { Balance, RewardRow, SpotRow, TacticRow, TraitRow } from './table.ts';
import type { Enemy, Run } from './types.ts';

export const idsOf = <Id extends string>(rows: Readonly<Partial<Record<Id, unknown>>>): Id[] =>
  Object.keys(rows) as Id[];

const NOTHING = { power: 0, roads: [] } as const;
const PLAIN = {};

export const tacticOf = ({ tactics }: Balance, id: Tactic): TacticRow => tactics[id] ?? NOTHING;

export const rewardOf = ({ rewards }: Balance, id: Reward): RewardRow => rewards[id] ?? PLAIN;

export const traitOf = ({ traits }: Balance, { trait }: Pick<Enemy, 'trait'>): TraitRow =>
  (trait && traits?.[trait]) ?? PLAIN;

/** The castle is a place with no roads and no effects. */
export const placeOf = ({ town }: Pick<Run, 'town'>, spot: Spot | 'castle'): SpotRow =>
  (spot === 'castle' ? undefined : town[spot]) ?? NOTHING;

/** In reading order on the map, which is three spots wide. */
export const spotsOf = ({ town }: Pick<Run, 'town'>): Spot[] => idsOf(town);
