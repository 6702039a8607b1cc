// The shape of a balance table. Every number is whole, and `power`, `crit` and the like are percents.
import type {
  Armour,
  Breed,
  Difficulty,
  Encounter,
  EnemyKind,
  HeroKind,
  Minion,
  Reward,
  Spot,
  Tactic,
  Trait,
  Weapon,
} from './names.ts';

export interface Range {
  readonly min: number;
  readonly max: number;
}

/** The perks that change a rule or wait for a trigger. The first version of the rules has none. */
interface Knacks {
  /** These five are switches. */
  readonly fireproof: number;
  readonly riposte: number;
  readonly loaded: number;
  readonly opener: number;
  readonly freeSwing: number;
  /** Damage at half HP or less, for each key, and for each potion. */
  readonly rage: number;
  readonly keyDamage: number;
  readonly potionDamage: number;
  readonly critDamage: number;
  /** The HP that a Heavy Attack costs, and the damage that a potion deals. */
  readonly strain: number;
  readonly splash: number;
  readonly defendHp: number;
  readonly specialHp: number;
  /** Added to the odds of finding a potion. */
  readonly loot: number;
}

/** What lasts for as long as its reward is carried, or its spot is stood on. */
export interface Perks extends Partial<Knacks> {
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
  /** The HP to get up with, once. */
  readonly spare: number;
  /** Rewards to choose. */
  readonly picks: number;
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

export interface TacticRow {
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

/** What sets an elite or a Dragon apart. */
export interface TraitRow {
  /** Percent more HP. */
  readonly size?: number;
  readonly might?: number;
  readonly armour?: number;
  /** The HP that it costs to hit it, and the HP that it regains each round. */
  readonly spikes?: number;
  readonly mends?: number;
  /** The share of a Heavy Attack that it shrugs off. */
  readonly nimble?: number;
}

export interface EnemyRow extends FighterRow {
  readonly trait?: Breed;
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
  /** On the ladder, who is there. Whether it has a trait is unknown until it is `met`. */
  readonly waiting?: { readonly kind: Minion; readonly met?: true; readonly trait?: Trait };
  readonly encounter?: Encounter;
}

/** Nine spots, in reading order on a map that is three wide. */
export type Town = Readonly<Partial<Record<Spot, SpotRow>>>;

export interface RewardRow {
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
  readonly tactics: Readonly<Partial<Record<Tactic, TacticRow>>>;
  readonly traits?: Readonly<Record<Trait | Breed, TraitRow>>;
  /** These two are the version's lists of ids. The dice pick from them, so their order is fixed. */
  readonly spots: Town;
  readonly rewards: Readonly<Partial<Record<Reward, RewardRow>>>;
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
