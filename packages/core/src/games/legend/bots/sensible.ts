import type { Random } from '../../../random.ts';
import { roadsFrom } from '../moves.ts';
import type { Action } from '../names.ts';
import { hasEveryKey } from '../town.ts';
import type { Move, View } from '../types.ts';

export const canAfford = ({ actions }: View, wanted: Action): boolean =>
  actions.some(({ action, obstacle }) => action === wanted && !obstacle);

function action(view: View): Action {
  const { hero, threat } = view;
  const danger = threat?.kind === 'big' || threat?.kind === 'piercing';
  if (hero.hp * 3 < hero.maxHp && canAfford(view, 'heal') && threat?.kind !== 'big') return 'heal';
  if (danger && hero.kind !== 'wizard' && canAfford(view, 'special')) return 'special';
  if (threat?.kind === 'big') return 'defend';
  if (threat?.kind === 'guard') return 'light';
  if (hero.kind === 'wizard' && hero.hp < hero.maxHp && canAfford(view, 'special')) {
    return 'special';
  }
  return canAfford(view, 'heavy') ? 'heavy' : 'light';
}

/**
 * What a newcomer works out in a run or two: drink when low, stop or block the big blows, waste no
 * MP on a guard, and otherwise hit hard. Fight everyone, take new gear, and see new places.
 */
export function sensible(view: View, random: Random): Move {
  if (view.stage === 'fight') return { type: action(view) };
  if (view.stage === 'reward') {
    const gear = view.prizes.find(({ weapon, armour }) => weapon ?? armour);
    return { type: 'take', reward: (gear ?? random.pick(view.prizes)).reward };
  }
  if (hasEveryKey(view)) return { type: 'castle' };
  if (view.stage === 'meeting') return { type: 'fight' };
  const fresh = roadsFrom(view).filter((spot) => !view.freed.includes(spot));
  return { type: 'move', spot: random.pick(fresh.length > 0 ? fresh : roadsFrom(view)) };
}
