import { perksOf, steadyPerks } from '../boons.ts';
import type { Duel } from '../duel.ts';
import { enemyAt } from '../enemies.ts';
import { MINIONS, type EnemyKind } from '../names.ts';
import type { Balance, Perks } from '../table.ts';
import type { Run } from '../types.ts';
import type { Pace } from './pace.ts';

export interface Planner<Table extends Balance = Balance> {
  readonly balance: Table;
  pace(duel: Duel): Pace;
}

/** The odds of winning the run from a given HP and number of potions, between two fights. */
export type Outlook = (hp: number, potions: number) => number;

// These were fitted so that the odds roughly match how often `best` goes on to win.
/** Fights for each one that may yield a key. */
const DETOURS = 1.2;
/** What each reward adds to a hero's strength, as a share of that at the start. */
const REWARD = 0.33;
/** The first phase's price, as a share of the second's. */
export const CALM = 0.75;
/** A potion takes a turn to drink, and some of it may spill over. */
const SIP = 0.85;
/** A real fight, with full MP and a well-timed finish, costs less than its long-run price. */
export const FRESH = 0.8;
/** Prices are worked out for this hour, and scaled to others. */
const USUAL_HOUR = 6;

/** The odds that a margin of HP holds up against luck of about `spread`. */
export function holds(margin: number, spread: number): number {
  const z = margin / spread;
  return 0.5 + z / (2 * Math.sqrt(2 + z * z));
}

/** How far luck tends to move the HP that a fight costs. */
export const luckOver = (toll: number): number => 1 + Math.sqrt(Math.max(0, toll)) * 1.1;

/** The lesser of two amounts that are each known only roughly. */
export const roughlyLeast = (a: number, b: number): number =>
  (a + b - Math.sqrt((a - b) ** 2 + 400)) / 2;

/** The victories that the missing keys will take, on average. */
export function winsLeft({ keyOdds }: Balance, { keys, victories }: Run): number {
  const after = (won: number): number =>
    won < keyOdds.length ? 1 + (1 - (keyOdds[won] ?? 100) / 100) * after(won + 1) : 0;
  const missing = MINIONS.filter((kind) => !keys.includes(kind));
  return missing.reduce((sum, kind) => sum + after(victories[kind]), 0);
}

/** The HP that it costs to beat an enemy at some hour. The Skeleton stands for all minions. */
export function tollOf(
  planner: Planner,
  run: Run,
  kind: EnemyKind,
  hour: number,
  perks: Perks = steadyPerks(planner.balance, { ...run, spot: 'castle' }),
): number {
  const { balance } = planner;
  const { hp, growth, weapon, revives = 0, secondPhase } = balance.enemies[kind];
  const usual = enemyAt(balance, { difficulty: 'normal', hour: USUAL_HOUR }, kind);
  const enemy = { ...usual, phase: 2 as const, might: usual.might + (secondPhase?.might ?? 0) };
  const { price } = planner.pace({ balance, perks, hero: run.hero, enemy });

  const roll = balance.weapons[weapon].min + enemy.might;
  const force = (roll + hour / growth.hoursPerMight - 0.4 - usual.might) / roll;
  const size = (hp + growth.hpPerHour * hour) * balance.difficulties[run.difficulty].enemyHp;
  return (FRESH * price * force * size * (secondPhase ? (1 + CALM) / 2 : 1 + revives / 100)) / 100;
}

/**
 * Budgets the rest of the run: the minions still to beat, the rests between them, and the Dragon as
 * it will be by then. `beaten` is a minion that is counted as beaten, its reward not yet chosen.
 */
export function outlookOf(planner: Planner, run: Run, beaten?: EnemyKind): Outlook {
  const { balance } = planner;
  const { maxHp } = run.hero;
  const { rest, potency } = perksOf(balance, run);
  const progress = beaten && beaten !== 'dragon' && !run.keys.includes(beaten) ? DETOURS : 0;
  const fights = Math.max(0, DETOURS * winsLeft(balance, run) - progress);
  const pending = beaten ? 1 : 0;
  const stronger = (rewards: number): number =>
    (1 + REWARD * run.hero.rewards.length) / (1 + REWARD * (run.hero.rewards.length + rewards));

  const each = tollOf(planner, run, 'skeleton', run.hour + (fights + 1) / 2);
  const town = fights * each * stronger(pending + fights / 2);
  const dragon = tollOf(planner, run, 'dragon', run.hour + fights) * stronger(pending + fights);
  const loot = ((pending + fights) * balance.potionOdds) / 100;
  const townLuck = luckOver(town) + fights;
  const dragonLuck = luckOver(dragon) + fights * 7;

  return (hp, potions) => {
    const left = Math.min(maxHp, hp + pending * rest) + fights * rest - town;
    const stock = (potions + loot) * potency * SIP;
    const atGate = roughlyLeast(maxHp, left + (maxHp * balance.castleRest) / 100);
    const survives = fights > 0 ? holds(left + stock, townLuck / 2) : 1;
    return survives * holds(atGate + stock - dragon, dragonLuck);
  };
}
