// The ids that records, typed moves and messages use. They are a promise: add, but never rename.

export const HEROES = ['knight', 'assassin', 'wizard'] as const;
export type HeroKind = (typeof HEROES)[number];

/** Each kind of minion carries one key, which goes by its name. */
export const MINIONS = ['goblin', 'skeleton', 'vampire'] as const;
export type Minion = (typeof MINIONS)[number];
export type EnemyKind = Minion | 'dragon';

export const ACTIONS = ['light', 'heavy', 'defend', 'heal', 'special'] as const;
export type Action = (typeof ACTIONS)[number];

/** In reading order on the map, which is three spots wide. */
// prettier-ignore
export const SPOTS = [
  'manor', 'tower', 'graveyard',
  'library', 'well', 'forge',
  'cafe', 'bridge', 'market',
] as const;
export type Spot = (typeof SPOTS)[number];

// prettier-ignore
export const REWARDS = [
  'greatsword', 'sabers', 'comet', 'plate', 'cloak', 'robe',
  'whetstone', 'boots', 'gauntlet', 'feather', 'clover', 'spyglass', 'hammer', 'tooth',
  'spikes', 'teacup', 'ring', 'crystal', 'hourglass',
  'heart', 'fang', 'honey', 'blanket', 'satchel', 'pie',
] as const;
export type Reward = (typeof REWARDS)[number];

export type Weapon =
  | ('sword' | 'saber' | 'fireball' | 'greatsword' | 'sabers' | 'comet')
  | ('dagger' | 'unarmed' | 'bite' | 'breath');

export type Armour =
  ('steel' | 'leather' | 'cloth' | 'plate' | 'cloak' | 'robe') | ('unarmoured' | 'scales');

/** What an enemy can do with its turn. */
export type Tactic =
  | ('stab' | 'critical' | 'punch' | 'windup' | 'smash' | 'bite' | 'drain' | 'guard' | 'gloat')
  | ('claw' | 'tail' | 'inhale' | 'breath' | 'soar' | 'dive');

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
