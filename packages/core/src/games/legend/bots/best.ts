import { perksOf, take } from '../boons.ts';
import { furyOf } from '../duel.ts';
import { minionBag } from '../enemies.ts';
import { legalMoves } from '../moves.ts';
import { ACTIONS, MINIONS, type Action, type EnemyKind } from '../names.ts';
import { placeOf } from '../rows.ts';
import type { Balance } from '../table.ts';
import { hasEveryKey, hourOfArrival } from '../town.ts';
import type { Enemy, Move, Run, View } from '../types.ts';
import { weighActions, withGift } from './duellist.ts';
import { outlookOf, tollOf, type Planner } from './outlook.ts';
import { paceOf, type Pace } from './pace.ts';

export interface Weighed {
  readonly move: Move;
  /** The estimated odds of winning the run. */
  readonly odds: number;
}

/** Gives every legal move with its odds, the best first. */
export type Adviser = (view: View) => Weighed[];

const PACES_KEPT = 2000;
/** Play shows that the budget flatters a needless walk, so it has to win by a clear margin. */
const DOUBT = 0.9;
/** What helpful ground, such as the forge or the bridge, does to the cost of a fight. */
const GOOD_GROUND = 0.75;

/** A planner that remembers its paces, which are most of its work. It never plans on `banned`. */
export function plannerFor<Table extends Balance>(balance: Table, banned?: Action): Planner<Table> {
  const actions = ACTIONS.filter((action) => action !== banned);
  const paces = new Map<string, Pace>();
  return {
    balance,
    pace(duel) {
      const { hero, enemy, perks } = duel;
      const foe = `${enemy.kind} ${enemy.trait ?? ''} ${enemy.phase} ${enemy.might + furyOf(duel)}`;
      const key = `${foe} ${hero.weapon} ${hero.armour} ${hero.maxMp} ${Object.values(perks).join()}`;
      const pace = paces.get(key) ?? paceOf(duel, actions);
      if (paces.size >= PACES_KEPT) paces.clear();
      paces.set(key, pace);
      return pace;
    },
  };
}

function afterFighting(planner: Planner, run: Run, kind: EnemyKind): number {
  const helps = placeOf(run, run.spot).perks;
  const toll = tollOf(planner, run, 'skeleton', run.hour) * (helps ? GOOD_GROUND : 1);
  const gifted = withGift({ ...run, hero: { ...run.hero, hp: run.hero.hp - toll } });
  return outlookOf(planner, gifted, kind)(gifted.hero.hp, gifted.hero.potions);
}

function oddsInTown(planner: Planner, view: View, move: Move): number {
  if (move.type === 'fight' && view.enemy) return afterFighting(planner, view, view.enemy.kind);
  if (move.type === 'move') {
    const there = { ...view, spot: move.spot, hour: hourOfArrival(planner.balance, view) };
    const bag = minionBag(planner.balance, view, move.spot);
    const dodging = view.stage === 'meeting' || hasEveryKey(view);
    return (
      (dodging ? DOUBT : 1) *
      MINIONS.reduce((sum, kind) => {
        const share = bag.filter((drawn) => drawn === kind).length / bag.length;
        return share > 0 ? sum + share * afterFighting(planner, there, kind) : sum;
      }, 0)
    );
  }
  const run = move.type === 'take' ? take(planner.balance, view, move.reward) : view;
  return outlookOf(planner, run)(run.hero.hp, run.hero.potions);
}

function weighFight(planner: Planner, view: View, enemy: Enemy): Weighed[] {
  const { kind } = enemy;
  const outlook = kind === 'dragon' ? undefined : outlookOf(planner, withGift(view), kind);
  const weighed = weighActions(planner, view, enemy, outlook, perksOf(planner.balance, view));
  return weighed.map(([type, odds]) => ({ move: { type }, odds }));
}

/** For the classic game. It knows the rules and the view, never the dice. */
export function classicAdviser(balance: Balance, banned?: Action): Adviser {
  const planner = plannerFor(balance, banned);
  return (view) => {
    const weighed =
      view.stage === 'fight' && view.enemy
        ? weighFight(planner, view, view.enemy)
        : legalMoves(view).map((move) => ({ move, odds: oddsInTown(planner, view, move) }));
    return weighed.sort((a, b) => b.odds - a.odds);
  };
}
