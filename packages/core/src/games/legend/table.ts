// The shape of a balance table. Every number is whole, and `power`, `crit` and the like are percents.
import type {
  Armour,
  Difficulty,
  EnemyKind,
  HeroKind,
  Minion,
  Reward,
  Spot,
  Tactic,
  Weapon,
} from './names.ts';

export interface Range {
  readonly min: number;
  readonly max: number;
}

/** What lasts for as long as its reward is carried, or its spot is stood on. */
export interface Perks {
  readonly damage: number;
  readonly lightDamage: number;
  readonly heavyDamage: number;
  readonly dragonDamage: number;
  readonly crit: number;
  readonly opening: number;
  readonly guardBreak: number;
  readonly protection: number;
  readonly thorns: number;
  readonly lightMp: number;
  readonly defendMp: number;
  readonly heavyDiscount: number;
  readonly haste: number;
  readonly leech: number;
  readonly potency: number;
  readonly rest: number;
}

/** What is handed over once. */
interface Gifts {
  readonly hp: number;
  readonly maxHp: number;
  readonly maxMp: number;
  readonly potions: number;
  readonly hours: number;
}

export type Boon = Partial<Perks & Gifts>;

interface FighterRow {
  readonly hp: number;
  readonly weapon: Weapon;
  readonly armour: Armour;
}

interface HeroRow extends FighterRow {
  readonly mp: number;
  readonly crit: number;
  readonly heavyCost: number;
  readonly special: {
    readonly cost: number;
    readonly power: number;
    /** Turns before it can be used again, which rules out stun locks and endless invisibility. */
    readonly recharge: number;
    readonly stuns?: true;
    readonly vanishes?: true;
    readonly drain?: number;
  };
}

interface TacticRow {
  /** 0 for a turn without an attack. */
  readonly power: number;
  readonly stance?: 'guard' | 'open';
  readonly big?: true;
  readonly crit?: number;
  readonly drain?: number;
  /** Ignores armour and cannot be blocked. */
  readonly pierces?: true;
}

/** After each tactic, one of those listed, with equal odds. */
export type Pattern = Partial<Record<Tactic, readonly Tactic[]>>;

interface EnemyRow extends FighterRow {
  readonly openings: readonly Tactic[];
  readonly pattern: Pattern;
  /** Rounds before its fury starts to add damage, so that no fight can be dragged out. */
  readonly patience: number;
  /** The price of time. */
  readonly growth: { readonly hpPerHour: number; readonly hoursPerMight: number };
  /** The share of its HP that it comes back with, once. */
  readonly revives?: number;
  readonly secondPhase?: {
    readonly below: number;
    readonly might: number;
    readonly pattern: Pattern;
  };
}

export interface SpotRow {
  readonly roads: readonly Spot[];
  /** Holds in every fight here. */
  readonly perks?: Boon;
  /** For the first victory here. */
  readonly gift?: Boon;
  readonly haunt?: Minion;
}

interface RewardRow {
  readonly boon?: Boon;
  readonly weapon?: Weapon;
  readonly armour?: Armour;
  readonly only?: HeroKind;
  /** Used up at once, so it can be offered again. */
  readonly repeats?: true;
}

export interface Balance {
  readonly heroes: Readonly<Record<HeroKind, HeroRow>>;
  readonly enemies: Readonly<Record<EnemyKind, EnemyRow>>;
  readonly weapons: Readonly<Record<Weapon, Range>>;
  readonly armours: Readonly<Record<Armour, number>>;
  readonly tactics: Readonly<Record<Tactic, TacticRow>>;
  readonly spots: Readonly<Record<Spot, SpotRow>>;
  readonly rewards: Readonly<Record<Reward, RewardRow>>;
  readonly difficulties: Readonly<
    Record<Difficulty, { heroHp: number; enemyHp: number; potions: number }>
  >;
  /** What every hero starts with. */
  readonly perks: Perks;
  readonly heavyPower: number;
  /** Quick attacks slip past a block, or else defending would be the answer to everything. */
  readonly block: { readonly big: number; readonly quick: number };
  readonly guard: number;
  /** The share of a hero's HP that opening the castle restores. */
  readonly castleRest: number;
  /** The hours that a walk takes with every key in hand, so that grinding does not pay. */
  readonly ladenWalk: number;
  /** The odds that a beaten minion drops a potion. */
  readonly potionOdds: number;
  /** The odds of a key at the first, second, ... victory over its kind. The last is 100. */
  readonly keyOdds: readonly number[];
  /** How many times likelier a minion is when its key is missing, and at its haunt. */
  readonly spawn: { readonly wanted: number; readonly haunt: number };
}
