// The shape of the ladder's balance table.
import type { Breed, Encounter, Reward, Trade, Trait } from '../names.ts';
import type { Balance, Boon, EnemyRow, RewardRow, TraitRow } from '../table.ts';

/** What must still lie ahead, or be in hand, for a reward to be of any use. */
export type Need = 'minions' | 'potions' | 'piercing' | 'luck' | 'criticals' | 'hours' | 'health';

interface LadderRewardRow extends RewardRow {
  readonly needs?: Need;
}

export interface LadderTable extends Balance {
  readonly rewards: Readonly<Record<Reward, LadderRewardRow>>;
  readonly traits: Readonly<Record<Trait | Breed, TraitRow>>;
  readonly dragons: Readonly<Record<Breed, EnemyRow>>;
  readonly encounters: Readonly<Record<Encounter, Readonly<Partial<Record<Trade, Boon>>>>>;
  /** The odds that a minion is an elite, and the rewards that a plain one and an elite bring. */
  readonly eliteOdds: number;
  readonly picks: number;
  readonly elitePicks: number;
  /** How many rewards are offered, spots have an encounter, and roads of the twelve are closed. */
  readonly offered: number;
  readonly encountersInTown: number;
  readonly closedRoads: number;
}
