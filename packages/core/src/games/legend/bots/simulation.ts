import type { Bot, Simulation } from '../../../engine/game.ts';
import { balance1 } from '../balance.ts';
import { legalMoves } from '../moves.ts';
import { ACTIONS, type Action } from '../names.ts';
import { hasEveryKey } from '../town.ts';
import type { Move, Setup, View } from '../types.ts';
import { plannerFor, weighMoves } from './best.ts';
import { canAfford, sensible } from './sensible.ts';

type Player = Bot<Move, View>;

/** `only` narrows the choice, where a policy has a habit of its own. */
function best(banned?: Action, only?: (view: View) => Move['type'] | undefined): Player {
  const planner = plannerFor(balance1, banned);
  return (view, random) => {
    const wanted = only?.(view);
    const choice = weighMoves(planner, view).find(({ move }) => !wanted || move.type === wanted);
    return choice?.move ?? random.pick(legalMoves(view));
  };
}

/** One action in every fight, with the best choices in town. */
function always(action: Action): Player {
  const inTown = best();
  return (view, random) =>
    view.stage === 'fight'
      ? { type: canAfford(view, action) ? action : 'light' }
      : inTown(view, random);
}

/** Walks away from every minion whose key is already held. */
function rerolling(): Player {
  return best(undefined, (view) =>
    view.stage === 'meeting' && view.keyOdds === 0 && !hasEveryKey(view) ? 'move' : undefined,
  );
}

const GRIND_TO = 10;

/** Leaves the castle alone until it has ten rewards. */
function grinding(): Player {
  return best(undefined, (view) => {
    if (!hasEveryKey(view) || view.hero.rewards.length >= GRIND_TO) return undefined;
    if (view.stage === 'meeting') return 'fight';
    return view.stage === 'clear' ? 'move' : undefined;
  });
}

export const simulation: Simulation<Setup, Move, View> = {
  policies: {
    best: () => best(),
    sensible: () => sensible,
    ...Object.fromEntries(ACTIONS.map((action) => [`always-${action}`, () => always(action)])),
    ...Object.fromEntries(ACTIONS.map((action) => [`best-without-${action}`, () => best(action)])),
    'best-rerolling': rerolling,
    'best-grinding': grinding,
  },
};
