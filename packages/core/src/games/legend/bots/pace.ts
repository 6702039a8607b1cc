import { fightRound } from '../combat.ts';
import { mpChange, type Dice, type Duel } from '../duel.ts';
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
/** Even an easy fight is better over sooner. */
export const LEAST_PRICE = 0.1;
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

/** Whether this hero can ever have a sure critical hit in hand. */
const canAmbush = ({ balance, hero, perks }: Duel): boolean =>
  !!balance.heroes[hero.kind].special.vanishes || !!perks.riposte || !!perks.opener;

function exchangesOf(
  duel: Duel,
  tactics: readonly Tactic[],
  actions: readonly Action[],
): Exchange[][] {
  const sturdy = { hp: PLENTY, maxHp: PLENTY + 1000 };
  const heroes = [false, true].map((ambush) => ({ ...duel.hero, ...sturdy, ambush }));
  return tactics.flatMap((intent) => {
    const enemy = { ...duel.enemy, ...sturdy, intent };
    return heroes.map((hero) =>
      hero.ambush && !canAmbush(duel)
        ? []
        : actions.map((action) => exchangeOf({ ...duel, hero, enemy }, action)),
    );
  });
}

/** For each footing, the average of `totals` over the moves that the enemy may show next. */
function lookAhead(totals: Float64Array, follows: Pace['follows'], ahead: Float64Array): void {
  const size = totals.length / follows.length;
  ahead.fill(0);
  follows.forEach((next, tactic) => {
    const share = 1 / next.length;
    for (const shown of next) {
      for (let at = tactic * size, from = shown * size, i = 0; i < size; i++, at++, from++) {
        ahead[at] = (ahead[at] ?? 0) + (totals[from] ?? 0) * share;
      }
    }
  });
}

function mean(totals: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < totals.length; i++) sum += totals[i] ?? 0;
  return sum / totals.length;
}

/**
 * A fight is a trade of the hero's HP for the enemy's, and the best play gets the lowest price.
 * Each sweep plans one round further from every footing (shown move, ambush, recharge, MP), picking
 * the action that is cheapest at the price so far. What those plans lose and deal is the new price.
 */
export function paceOf(duel: Duel, actions: readonly Action[]): Pace {
  const pattern = patternOf(duel.balance, duel.enemy);
  const tactics = Object.keys(pattern) as Tactic[];
  const follows = tactics.map((from) => (pattern[from] ?? []).map((to) => tactics.indexOf(to)));
  const exchanges = exchangesOf(duel, tactics, actions);
  const { special } = duel.balance.heroes[duel.hero.kind];
  const recharge = special.recharge - duel.perks.haste;
  const { maxMp } = duel.hero;

  const mps = maxMp + 1;
  const block = (recharge + 1) * mps;
  const size = (canAmbush(duel) ? 2 : 1) * block;
  const table = (): Float64Array => new Float64Array(tactics.length * size);
  const [lost, dealt, lostAhead, dealtAhead] = [table(), table(), table(), table()];
  let price = 0.5;

  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    lookAhead(lost, follows, lostAhead);
    lookAhead(dealt, follows, dealtAhead);
    lost.fill(Infinity);
    for (const [index, row] of exchanges.entries()) {
      const base = (index >> 1) * size;
      for (const exchange of row) {
        if (exchange.action === 'heal') continue;
        const { mp, ambush } = exchange;
        const loses = IMPATIENCE + exchange.taken - exchange.healed;
        const deals = exchange.dealt - exchange.regained;
        const isSpecial = exchange.action === 'special';
        for (let wait = 0; wait <= (isSpecial ? 0 : recharge); wait++) {
          const from = base + (index & 1) * block + wait * mps;
          const to = base + ambush * block + (isSpecial ? recharge : Math.max(0, wait - 1)) * mps;
          for (let held = Math.max(0, -mp); held <= maxMp; held++) {
            const at = from + held;
            const next = to + Math.min(maxMp, held + mp);
            const loss = loses + (lostAhead[next] ?? 0);
            const gain = deals + (dealtAhead[next] ?? 0);
            if (loss - price * gain >= (lost[at] ?? 0) - price * (dealt[at] ?? 0)) continue;
            lost[at] = loss;
            dealt[at] = gain;
          }
        }
      }
    }
    price = Math.max(LEAST_PRICE, mean(lost) / Math.max(1, mean(dealt)));
  }

  const usual = mean(lost) - price * mean(dealt);
  const extra: Pace['extra'] = (tactic, ambush, wait, mp) => {
    const at = tactic * size + ambush * block + wait * mps + mp;
    return (lost[at] ?? 0) - price * (dealt[at] ?? 0) - usual;
  };
  return { tactics, follows, exchanges, recharge, price, extra };
}
