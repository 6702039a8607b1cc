import { fightRound, mpChange, type Dice, type Duel } from '../combat.ts';
import { patternOf } from '../enemies.ts';
import type { Action, Tactic } from '../names.ts';

/** What one action does against one shown move, on average. */
export interface Exchange {
  readonly action: Action;
  readonly mp: number;
  readonly dealt: number;
  readonly healed: number;
  readonly taken: number;
  /** The enemy's change in HP on its own turn, from draining and from thorns. */
  readonly regained: number;
  readonly ambush: number;
}

/** How a hero fares against one enemy, leaving both sides' HP out of it. */
export interface Pace {
  readonly tactics: readonly Tactic[];
  /** For each tactic, the indices of those that may follow. */
  readonly follows: readonly (readonly number[])[];
  /** Indexed by `tactic * 2 + ambush`. */
  readonly exchanges: readonly (readonly Exchange[])[];
  readonly recharge: number;
  /** The HP that good play gives up for each HP taken off the enemy. */
  readonly price: number;
  /** How much more HP than usual a footing will cost: less, with MP in hand or an opening ahead. */
  extra(tactic: number, ambush: number, recharge: number, mp: number): number;
}

const AVERAGE: Dice = { roll: ({ min, max }) => (min + max) / 2, critical: (odds) => odds };
const PLENTY = 10_000;
const SWEEPS = 8;
/** The HP that a round is taken to cost in itself, since fury punishes long fights. */
export const IMPATIENCE = 0.3;

/** Asks the real rules, with average dice and fighters who can neither fall nor be full. */
function exchangeOf(duel: Duel, action: Action): Exchange {
  const { enemy, hero, events } = fightRound(duel, action, AVERAGE);
  let [dealt, taken] = [0, 0];
  for (const event of events) {
    if (event.type === 'attacked') dealt = event.damage;
    else if (event.type === 'struck') taken = event.damage;
  }
  return {
    action,
    mp: mpChange(duel, action),
    dealt,
    healed: hero.hp - PLENTY + taken,
    taken,
    regained: enemy.hp - PLENTY + dealt,
    ambush: Number(hero.ambush),
  };
}

/**
 * A long fight is a trade of the hero's HP for the enemy's, and the best play gets the lowest
 * price. Relative value iteration over every footing (shown move, ambush, recharge, MP) finds it:
 * each sweep picks the cheapest action at the present price, then moves the price by what an
 * average round still gains or loses.
 */
export function paceOf(duel: Duel, actions: readonly Action[]): Pace {
  const { balance, perks } = duel;
  const pattern = patternOf(balance, duel.enemy);
  const tactics = Object.keys(pattern) as Tactic[];
  const follows = tactics.map((from) => (pattern[from] ?? []).map((to) => tactics.indexOf(to)));
  const { special } = balance.heroes[duel.hero.kind];
  const recharge = special.recharge - perks.haste;
  const ambushes = special.vanishes ? 2 : 1;
  const { maxMp } = duel.hero;

  const sturdy = { hp: PLENTY, maxHp: PLENTY + 1000 };
  const heroes = [false, true].map((ambush) => ({ ...duel.hero, ...sturdy, ambush }));
  const exchanges = tactics.flatMap((intent) => {
    const enemy = { ...duel.enemy, ...sturdy, intent };
    return heroes.map((hero, ambush) =>
      ambush < ambushes
        ? actions.map((action) => exchangeOf({ balance, perks, hero, enemy }, action))
        : [],
    );
  });

  const mps = maxMp + 1;
  const block = (recharge + 1) * mps;
  const size = ambushes * block;
  const costs = new Float64Array(tactics.length * size);
  const ahead = new Float64Array(costs.length);
  let price = 0.4;
  let mean = 0;

  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    ahead.fill(0);
    follows.forEach((next, tactic) => {
      for (const to of next) {
        for (let i = 0; i < size; i++) {
          const at = tactic * size + i;
          ahead[at] = (ahead[at] ?? 0) + (costs[to * size + i] ?? 0) / next.length;
        }
      }
    });
    costs.fill(Infinity);
    let damage = 0;
    exchanges.forEach((row, index) => {
      const base = (index >> 1) * size;
      for (const { action, mp, dealt, healed, taken, regained, ambush } of row) {
        if (action === 'heal') continue;
        damage += dealt / row.length;
        const cost = IMPATIENCE + taken - healed - price * (dealt - regained);
        const isSpecial = action === 'special';
        for (let wait = 0; wait <= (isSpecial ? 0 : recharge); wait++) {
          const from = base + (index & 1) * block + wait * mps;
          const to = base + ambush * block + (isSpecial ? recharge : Math.max(0, wait - 1)) * mps;
          for (let held = Math.max(0, -mp); held <= maxMp; held++) {
            const total = cost + (ahead[to + Math.min(maxMp, held + mp)] ?? 0);
            if (total < (costs[from + held] ?? 0)) costs[from + held] = total;
          }
        }
      }
    });
    const before = mean;
    mean = 0;
    for (const cost of costs) mean += cost / costs.length;
    price = Math.max(
      0.02,
      price + (mean - before) / ((1.5 * damage) / (tactics.length * ambushes)),
    );
  }

  return {
    tactics,
    follows,
    exchanges,
    recharge,
    price,
    extra: (tactic, ambush, wait, mp) =>
      (costs[tactic * size + ambush * block + wait * mps + mp] ?? 0) - mean,
  };
}
