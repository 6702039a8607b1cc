import type { Random } from '../../../base/random.ts';
import { roadsFrom } from '../moves.ts';
import type { Action } from '../names.ts';
import { hasEveryKey } from '../town.ts';
import type { Move, Prize, View } from '../types.ts';

export const canAfford = ({ actions }: View, wanted: Action): boolean =>
  actions.some(({ action, obstacle }) => action === wanted && !obstacle);

/** Potions are saved for the Dragon, unless things are desperate. */
function thirsty({ hero, spot }: View): boolean {
  return hero.hp < hero.maxHp * (spot === 'castle' ? 0.6 : 0.25);
}

/** Fiery Breath cannot be blocked, so those who can stop it keep the MP for that. */
function savingForBreath({ hero, enemy, actions }: View): boolean {
  const canStop = hero.kind !== 'wizard' && hero.recharge <= 1 && !hero.ambush;
  const left = actions.reduce((mp, forecast) => mp + Math.min(0, forecast.mp), hero.mp);
  return enemy?.intent === 'inhale' && canStop && left < 0;
}

function action(view: View): Action {
  const { hero, enemy, threat, actions } = view;
  const finisher = actions.find(
    ({ deals, obstacle }) => !obstacle && deals.min >= (enemy?.hp ?? 0),
  );
  if (finisher) return finisher.action;

  const kind = threat?.kind;
  const danger = kind === 'big' || kind === 'piercing';
  const moment = hero.kind === 'wizard' ? !danger && hero.hp < hero.maxHp : danger;
  if (kind !== 'guard' && moment && canAfford(view, 'special')) return 'special';
  if (kind === 'big') return 'defend';
  if (thirsty(view) && canAfford(view, 'heal')) return 'heal';
  if (kind === 'guard') return hero.ambush ? 'defend' : 'light';

  const saving = savingForBreath(view);
  const spare = kind === 'open' || hero.ambush || hero.mp === hero.maxMp;
  return spare && !saving && canAfford(view, 'heavy') ? 'heavy' : 'light';
}

function appeal({ weapon, armour, boon }: Prize): number {
  if (weapon ?? armour) return 2;
  const plain = boon.potions ?? boon.maxHp ?? boon.damage ?? boon.lightDamage ?? boon.dragonDamage;
  return plain ? 1 : 0;
}

/**
 * What a newcomer works out in a run or two: finish a fight when you can, stop or block the big
 * blows, drink when low, and keep Heavy Attack for openings. Fight everyone, see new places, and
 * take new gear, or else whatever plainly adds HP or damage.
 */
export function sensible(view: View, random: Random): Move {
  if (view.stage === 'fight') return { type: action(view) };
  if (view.stage === 'reward') {
    const { reward } = view.prizes.reduce((a, b) => (appeal(b) > appeal(a) ? b : a));
    return { type: 'take', reward };
  }
  if (hasEveryKey(view)) return { type: 'castle' };
  if (view.stage === 'meeting') return { type: 'fight' };
  const fresh = roadsFrom(view).filter((spot) => !view.freed.includes(spot));
  return { type: 'move', spot: random.pick(fresh.length > 0 ? fresh : roadsFrom(view)) };
}
