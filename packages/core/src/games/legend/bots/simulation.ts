import type { Bot, Simulation } from '../../../engine/game.ts';
import { legalMoves, roadsFrom } from '../moves.ts';
import { ACTIONS, type Action } from '../names.ts';
import type { Balance } from '../table.ts';
import { hasEveryKey } from '../town.ts';
import type { Move, Setup, View } from '../types.ts';
import { classicAdviser, type Adviser } from './best.ts';
import { canAfford, sensible } from './sensible.ts';

type Player = Bot<Move, View>;

/** The kind of move that a policy insists on, if it does. */
type Habit = (view: View) => Move['type'] | undefined;

function best(advise: Adviser, habit?: Habit): Player {
  return (view, random) => {
    const wanted = habit?.(view);
    const choice = advise(view).find(({ move }) => !wanted || move.type === wanted);
    return choice?.move ?? random.pick(legalMoves(view));
  };
}

/** One action in every fight, with the best choices in town. */
function always(action: Action, inTown: Player): Player {
  return (view, random) =>
    view.stage === 'fight'
      ? { type: canAfford(view, action) ? action : 'light' }
      : inTown(view, random);
}

/** Walks when another player would, but down any road. */
function wandering(player: Player): Player {
  return (view, random) => {
    const move = player(view, random);
    return move.type === 'move' ? { type: 'move', spot: random.pick(roadsFrom(view)) } : move;
  };
}

const fighting: Habit = ({ stage }) => (stage === 'meeting' ? 'fight' : undefined);

/** Walks away from every minion whose key is already held. */
const rerolling: Habit = (view) =>
  view.stage === 'meeting' && view.keyOdds === 0 && !hasEveryKey(view) ? 'move' : undefined;

const GRIND_TO = 10;

/** Leaves the castle alone until it has ten rewards. */
const grinding: Habit = (view) => {
  if (!hasEveryKey(view) || view.hero.rewards.length >= GRIND_TO) return undefined;
  return view.stage === 'clear' ? 'move' : fighting(view);
};

/** The same policies for every version of the rules. An adviser never plans on `banned`. */
export function simulationOf(adviser: (banned?: Action) => Adviser): Simulation<Setup, Move, View> {
  const each = (name: string, policy: (action: Action) => Player): Record<string, () => Player> =>
    Object.fromEntries(ACTIONS.map((action) => [`${name}-${action}`, () => policy(action)]));
  return {
    policies: {
      best: () => best(adviser()),
      sensible: () => sensible,
      ...each('always', (action) => always(action, best(adviser()))),
      ...each('best-without', (action) => best(adviser(action))),
      'best-rerolling': () => best(adviser(), rerolling),
      'best-grinding': () => best(adviser(), grinding),
      'best-fighting': () => best(adviser(), fighting),
      'best-wandering': () => wandering(best(adviser())),
    },
  };
}

export const classicSimulation = (balance: Balance): Simulation<Setup, Move, View> =>
  simulationOf((banned) => classicAdviser(balance, banned));
