// The classic outlook's budget, for a hero whose rewards can do more and whose walks can be planned.
import { POTIONS_COUNTED, steadyPerks } from '../../boons.ts';
import {
  holds,
  luckOver,
  roughlyLeast,
  tollOf,
  winsLeft,
  type Outlook,
  type Planner,
} from '../../bots/outlook.ts';
import { weaponOf } from '../../duel.ts';
import { enemyAt } from '../../enemies.ts';
import type { EnemyKind } from '../../names.ts';
import type { Perks } from '../../table.ts';
import type { Run } from '../../types.ts';
import type { LadderTable } from '../table.ts';

export type LadderPlanner = Planner<LadderTable>;

const FIT = {
  /** Hours, and fights, for each victory that is needed. */
  hours: 1.3,
  fights: 1.1,
  /** What each reward takes off the cost of a fight. */
  reward: 0.16,
  /** The share of a potion that does some good. */
  sip: 0.75,
  /** How much dearer than their budgets the town and the Dragon turn out. */
  town: 0.75,
  dragon: 1.15,
  /** How far luck moves the Dragon's cost: in any case, and for each fight before it. */
  luck: 1.8,
  doubt: 4.5,
  townLuck: 0.35,
};

/** The perks that a hero will have on average, in town or in the castle. */
function usualPerks({ balance }: LadderPlanner, run: Run, kind: EnemyKind, stock: number): Perks {
  const perks = steadyPerks(balance, { ...run, spot: 'castle' });
  const { rage = 0, keyDamage = 0, potionDamage = 0 } = perks;
  const keys = kind === 'dragon' ? 3 : (run.keys.length + 2) / 2;
  const potions = Math.min(POTIONS_COUNTED, stock) * (kind === 'dragon' ? 0.5 : 0.8);
  const extra = rage * (kind === 'dragon' ? 0.5 : 0.3) + keyDamage * keys + potionDamage * potions;
  return { ...perks, damage: perks.damage + Math.round(extra * 2) / 2 };
}

/** The HP that an enemy costs at some hour, and the HP that each point of damage to it saves. */
function costOf(
  planner: LadderPlanner,
  run: Run,
  kind: EnemyKind,
  hour: number,
  stock: number,
): { toll: number; rate: number } {
  const { balance } = planner;
  const perks = usualPerks(planner, run, kind, stock);
  const toll = tollOf(planner, run, kind, hour, perks);
  const rate = toll / enemyAt(balance, { ...run, hour: Math.round(hour) }, kind).hp;
  const { min, max } = weaponOf({ balance, perks, hero: run.hero });
  const headStart = perks.opener ? min + max + 2 * perks.damage : 0;
  return { toll: toll - headStart * rate, rate };
}

/** What is counted as done already: victories towards the keys, rewards, and hours on the road. */
export interface Credit {
  readonly wins?: number;
  readonly rests?: number;
  readonly picks?: number;
  readonly detour?: number;
}

export function budgetOf(planner: LadderPlanner, run: Run, credit: Credit = {}): Outlook {
  const { balance } = planner;
  const { wins = 0, rests = 0, picks = 0, detour = 0 } = credit;
  const { maxHp, spare = 0 } = run.hero;
  const { rest, potency, loot = 0, splash = 0 } = steadyPerks(balance, { ...run, spot: 'castle' });
  const needed = Math.max(0, winsLeft(balance, run) - wins);
  const fights = needed * FIT.fights;
  const hours = needed * FIT.hours + (needed > 0 ? detour / 2 : 0);
  const found = ((rests + fights) * Math.min(100, balance.potionOdds + loot)) / 100;
  const stock = run.hero.potions + found;
  const owned = run.hero.rewards.length;
  const stronger = (rewards: number): number => 1 / (1 + (rewards * FIT.reward * 10) / (owned + 4));
  const toCome = fights * balance.picks;

  const minion = costOf(planner, run, 'skeleton', run.hour + (hours + 1) / 2, stock);
  const boss = costOf(planner, run, 'dragon', run.hour + hours, stock);
  const town = FIT.town * fights * minion.toll * stronger(picks + toCome / 2);
  const dragon = FIT.dragon * boss.toll * stronger(picks + toCome);
  const dose = potency * FIT.sip + splash * boss.rate * stronger(picks + toCome);
  const townLuck = FIT.townLuck * (luckOver(town) + fights);
  const dragonLuck = FIT.luck * luckOver(dragon) + fights * FIT.doubt;

  return (hp, potions) => {
    const left = Math.min(maxHp, hp + rests * rest) + fights * rest - town;
    const reserve = (potions + found) * dose + spare;
    const atGate = roughlyLeast(maxHp, left + (maxHp * balance.castleRest) / 100);
    const survives = fights > 0 ? holds(left + reserve, townLuck) : 1;
    return survives * holds(atGate + reserve - dragon, dragonLuck);
  };
}
