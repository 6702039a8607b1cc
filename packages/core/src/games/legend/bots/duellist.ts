import { receive } from '../boons.ts';
import type { Action } from '../names.ts';
import { placeOf } from '../rows.ts';
import type { Perks } from '../table.ts';
import type { Enemy, Run } from '../types.ts';
import { CALM, FRESH, holds, luckOver, type Outlook, type Planner } from './outlook.ts';
import { IMPATIENCE, LEAST_PRICE, type Exchange } from './pace.ts';

/** The numbers that change from round to round. */
interface Footing {
  readonly hp: number;
  readonly mp: number;
  readonly potions: number;
  readonly recharge: number;
  readonly ambush: number;
  readonly enemyHp: number;
  /** The HP that the enemy will come back with. */
  readonly reserve: number;
}

const DEPTH = 2;
/** In a fight, a potion still in the bottle is worth less: there may be no calm turn to drink it. */
export const BOTTLED = 0.6;

/** The odds that a blow, which varies by about a third around its average, takes all of `hp`. */
function finishes(blow: number, hp: number): number {
  return blow > 0 ? Math.min(1, Math.max(0, 0.5 + (blow - hp + 0.5) / (0.7 * blow))) : 0;
}

/** The run once the spot's gift is in hand, if there is one to come. */
export function withGift(run: Run): Run {
  const { spot, freed } = run;
  return spot === 'castle' || freed.includes(spot) ? run : receive(run, placeOf(run, spot).gift);
}

/**
 * The estimated odds of winning the run after each action. It searches two rounds of what the
 * enemy may show next, and prices the rest of the fight by its pace. The `outlook` is that after a victory.
 */
export function weighActions(
  planner: Planner,
  run: Run,
  enemy: Enemy,
  outlook: Outlook | undefined,
  perks: Perks,
): [Action, number][] {
  const { balance } = planner;
  const { hero } = run;
  const pace = planner.pace({ balance, perks, hero, enemy });
  const { revives = 0, secondPhase } = balance.enemies[enemy.kind];
  const angry = enemy.phase === 1 && secondPhase ? (enemy.maxHp * secondPhase.below) / 100 : 0;
  const gifted = withGift(run);
  const afterwards = (hp: number, potions: number): number =>
    outlook?.(hp + gifted.hero.hp - hero.hp, potions + gifted.hero.potions - hero.potions) ?? 1;

  function estimate(at: Footing, tactic: number): number {
    const work = at.enemyHp + at.reserve + Math.min(angry, at.enemyHp) * (1 / CALM - 1);
    // MP in hand is worth little when the fight is nearly over.
    const extra = pace.extra(tactic, at.ambush, at.recharge, at.mp) * Math.min(1, work / 30);
    const toll = Math.max(IMPATIENCE + LEAST_PRICE * work, FRESH * pace.price * work + extra);
    const margin = at.hp - toll + at.potions * perks.potency * BOTTLED;
    return holds(margin, luckOver(toll)) * afterwards(at.hp - toll, at.potions);
  }

  function allowed(at: Footing, { action, mp }: Exchange): boolean {
    if (action === 'heal') return at.potions > 0 && at.hp < hero.maxHp;
    return at.mp + mp >= 0 && (action !== 'special' || at.recharge === 0);
  }

  function choose(at: Footing, tactic: number, depth: number): number {
    if (depth === 0) return estimate(at, tactic);
    let best = 0;
    for (const exchange of pace.exchanges[tactic * 2 + at.ambush] ?? []) {
      if (allowed(at, exchange)) best = Math.max(best, weigh(at, tactic, exchange, depth));
    }
    return best;
  }

  function carryOn(at: Footing, tactic: number, depth: number): number {
    const next = pace.follows[tactic] ?? [];
    let sum = 0;
    for (const shown of next) sum += choose(at, shown, depth - 1);
    return sum / next.length;
  }

  function weigh(at: Footing, tactic: number, exchange: Exchange, depth: number): number {
    const { action, dealt, healed, taken, regained, ambush } = exchange;
    const hp = Math.min(hero.maxHp, at.hp + healed);
    const after: Footing = {
      hp: Math.max(1, hp - taken) - IMPATIENCE,
      mp: Math.min(hero.maxMp, at.mp + exchange.mp),
      potions: at.potions - Number(action === 'heal'),
      recharge: action === 'special' ? pace.recharge : Math.max(0, at.recharge - 1),
      ambush,
      enemyHp: Math.min(enemy.maxHp, Math.max(1, at.enemyHp - dealt + regained)),
      reserve: at.reserve,
    };
    const kills = finishes(dealt - Math.min(0, regained), at.enemyHp);
    const goesOn = (1 - kills) * (1 - finishes(taken, hp));
    const otherwise = goesOn > 0 ? goesOn * carryOn(after, tactic, depth) : 0;
    if (kills === 0) return otherwise;
    const left = dealt > 0 ? hp : after.hp;
    const won = at.reserve
      ? carryOn({ ...after, hp: left, enemyHp: at.reserve, reserve: 0 }, tactic, depth)
      : // Of two sure ways to win, the sooner is surer.
        afterwards(left, after.potions) * (1 - (DEPTH - depth) / 2000);
    return kills * won + otherwise;
  }

  const now: Footing = {
    hp: hero.hp,
    mp: hero.mp,
    potions: hero.potions,
    recharge: hero.recharge,
    ambush: Number(hero.ambush),
    enemyHp: enemy.hp,
    reserve: enemy.phase === 1 ? (enemy.maxHp * revives) / 100 : 0,
  };
  const shown = pace.tactics.indexOf(enemy.intent);
  return (pace.exchanges[shown * 2 + now.ambush] ?? [])
    .filter((exchange) => allowed(now, exchange))
    .map((exchange) => [exchange.action, weigh(now, shown, exchange, DEPTH)]);
}
