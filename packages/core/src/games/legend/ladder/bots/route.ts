// Weighs the choices in town: fight or walk on, which road, which reward and which trade.
import { perksOf, steadyPerks, take } from '../../boons.ts';
import type { Weighed } from '../../bots/best.ts';
import { BOTTLED, weighActions, withGift } from '../../bots/duellist.ts';
import { FRESH, holds, luckOver, tollOf, type Outlook } from '../../bots/outlook.ts';
import { enemyAt } from '../../enemies.ts';
import { legalMoves } from '../../moves.ts';
import type { Spot, Trait } from '../../names.ts';
import { placeOf } from '../../rows.ts';
import { hasEveryKey, hourOfArrival } from '../../town.ts';
import type { Enemy, Move, Run, View } from '../../types.ts';
import { strike } from '../offers.ts';
import { climbOf } from '../rules.ts';
import { eliteOddsAt } from '../streets.ts';
import { budgetOf, type Credit, type LadderPlanner } from './budget.ts';

type Foe = Pick<Enemy, 'kind' | 'trait'>;

const ROUTE = {
  /** What an encounter's best trade is worth, in rewards. */
  encounter: 0.6,
  doubt: 0.98,
  elite: 3.2,
  toll: 1.05,
  grace: 15,
  luck: 1,
};

/** The budget flatters a needless walk, so it has to win by a margin, which grows as the night goes on. */
const doubtAt = ({ hour }: Run): number => ROUTE.doubt ** hour;

/** The walks from here to a minion with a key to give, beyond the one that any fight takes. */
function detourFrom(run: Run): number {
  const walks = new Map([[run.spot, 0]]);
  for (const [spot, far] of walks) {
    const { roads, waiting } = placeOf(run, spot);
    if (far > 0 && waiting && !run.keys.includes(waiting.kind)) return far - 1;
    for (const next of roads) if (!walks.has(next)) walks.set(next, far + 1);
  }
  return 1;
}

/** The outlook once this minion is beaten, with the spot's gift left for the caller to hand over. */
function afterBeating(planner: LadderPlanner, run: Run, enemy: Foe, bonus = 0): Outlook {
  const { balance } = planner;
  const isFirst = !run.freed.some((spot) => spot === run.spot);
  const gift = isFirst ? (placeOf(run, run.spot).gift?.picks ?? 0) : 0;
  return budgetOf(planner, withGift(run), {
    wins: Number(!run.keys.some((kind) => kind === enemy.kind)),
    rests: 1,
    picks: (enemy.trait ? balance.elitePicks : balance.picks) + gift + bonus,
    detour: detourFrom(run),
  });
}

/** `cost` is what the enemy's HP come to at their long-run price. */
function oddsOfFighting(
  planner: LadderPlanner,
  run: Run,
  foe: Foe,
  cost: number,
  bonus = 0,
): number {
  const { hero } = run;
  const { potency } = planner.balance.perks;
  const toll = Math.max(cost / 2, ROUTE.toll * cost - ROUTE.grace);
  const margin = hero.hp + (hero.spare ?? 0) + hero.potions * potency * BOTTLED - toll;
  const gifted = withGift({ ...run, hero: { ...hero, hp: hero.hp - toll } }).hero;
  const afterwards = afterBeating(planner, run, foe, bonus)(gifted.hp, gifted.potions);
  return holds(margin, ROUTE.luck * luckOver(toll)) * afterwards;
}

function costAtHand(planner: LadderPlanner, run: Run, enemy: Enemy): number {
  const { balance } = planner;
  const { price } = planner.pace({ balance, perks: perksOf(balance, run), hero: run.hero, enemy });
  return price * enemy.hp * (1 + (balance.enemies[enemy.kind].revives ?? 0) / 100);
}

function oddsOfWaiting(planner: LadderPlanner, run: Run, credit: Credit = {}): number {
  const outlook = budgetOf(planner, run, { detour: detourFrom(run), ...credit });
  return outlook(run.hero.hp, run.hero.potions);
}

/** A walk leads to a fight, or to `further` walks. A minion that is not yet met may be an elite. */
function oddsOfWalking(planner: LadderPlanner, from: Run, spot: Spot, further: number): number {
  const { balance } = planner;
  const run = { ...from, spot, hour: hourOfArrival(balance, from) };
  const { waiting, encounter, roads } = placeOf(run, spot);
  const ahead = further > 0 ? roads.filter((next) => next !== from.spot) : [];
  const walks = ahead.map((next) => oddsOfWalking(planner, run, next, further - 1));
  const onward = doubtAt(run) * Math.max(0, ...walks);
  if (!waiting) return onward;

  const ground = further > 0 ? steadyPerks(balance, run) : undefined;
  const usual = tollOf(planner, run, 'skeleton', run.hour, ground) / FRESH;
  const odds = (trait?: Trait): number => {
    const enemy = trait && waiting.met && enemyAt(balance, run, waiting.kind, undefined, trait);
    const cost = enemy ? costAtHand(planner, run, enemy) : usual * (trait ? ROUTE.elite : 1);
    const bonus = encounter ? ROUTE.encounter : 0;
    return Math.max(onward, oddsOfFighting(planner, run, { ...waiting, trait }, cost, bonus));
  };
  if (waiting.met) return odds(waiting.trait);
  const share = eliteOddsAt(balance, run) / 100;
  return (1 - share) * odds() + share * odds('giant');
}

function oddsInTown(planner: LadderPlanner, view: View, move: Move): number {
  const { balance } = planner;
  const { picks } = climbOf(view);
  switch (move.type) {
    case 'fight':
      return view.enemy
        ? oddsOfFighting(planner, view, view.enemy, costAtHand(planner, view, view.enemy))
        : 0;
    case 'move': {
      const dodging = view.stage === 'meeting' || hasEveryKey(view);
      return (dodging ? doubtAt(view) : 1) * oddsOfWalking(planner, view, move.spot, 1);
    }
    case 'take':
      return oddsOfWaiting(planner, take(balance, view, move.reward), { picks });
    case 'trade': {
      const boon = view.trades?.find(({ trade }) => trade === move.trade)?.boon ?? {};
      return oddsOfWaiting(planner, strike(balance, view, boon), { picks: boon.picks });
    }
    default:
      return oddsOfWaiting(planner, view);
  }
}

/** Every legal move with its odds, the best first. It knows the rules and the view, never the dice. */
export function weighOnLadder(planner: LadderPlanner, view: View): Weighed[] {
  const { enemy, hero } = view;
  if (view.stage !== 'fight' || !enemy) {
    return legalMoves(view)
      .map((move) => ({ move, odds: oddsInTown(planner, view, move) }))
      .sort((a, b) => b.odds - a.odds);
  }
  // In a fight, the HP to get up with are as good as HP in hand.
  const { spare = 0 } = hero;
  const run = { ...view, hero: { ...hero, spare: 0 } };
  const outlook = enemy.kind === 'dragon' ? undefined : afterBeating(planner, run, enemy);
  const sturdy = { ...run.hero, hp: hero.hp + spare, maxHp: hero.maxHp + spare };
  return weighActions(
    planner,
    { ...run, hero: sturdy },
    enemy,
    outlook,
    perksOf(planner.balance, view),
  )
    .map(([type, odds]) => ({ move: { type }, odds }))
    .sort((a, b) => b.odds - a.odds);
}
