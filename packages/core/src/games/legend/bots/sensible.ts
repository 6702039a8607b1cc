import type { Random } from '../../../base/random.ts';
import { roadsFrom } from '../moves.ts';
import type { Action, Spot } from '../names.ts';
import { placeOf } from '../rows.ts';
import { hasEveryKey } from '../town.ts';
import type { Move, Prize, View } from '../types.ts';

export const canAfford = ({ actions }: View, wanted: Action): boolean =>
  actions.some(({ action, obstacle }) => action === wanted && !obstacle);

/** Potions are saved for the Dragon and for elites, unless things are desperate. */
function thirsty({ hero, spot, enemy }: View): boolean {
  return hero.hp < hero.maxHp * (spot === 'castle' || enemy?.trait ? 0.6 : 0.25);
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
  if (weapon ?? armour ?? boon.protection ?? boon.spare ?? boon.fireproof) return 2;
  const plain = boon.potions ?? boon.maxHp ?? boon.damage ?? boon.lightDamage ?? boon.dragonDamage;
  return plain ? 1 : 0;
}

const isHurt = ({ hero }: View): boolean => hero.hp < hero.maxHp * 0.75;

/** The first trade that can be paid for, but none that costs HP while hurt. */
function bargain(view: View): Move {
  const found = view.trades?.find(
    ({ blocked, boon: { hp = 0 } }) => !blocked && (hp >= 0 || !isHurt(view)),
  );
  return found ? { type: 'trade', trade: found.trade } : { type: 'leave' };
}

/** The roads to a plain minion with a key to give, or else to new places, or else any. */
function promising(view: View): readonly Spot[] {
  const plain = roadsFrom(view).filter((spot) => !placeOf(view, spot).waiting?.trait);
  const keyed = plain.filter((spot) => {
    const { waiting } = placeOf(view, spot);
    return waiting && !view.keys.includes(waiting.kind);
  });
  const fresh = plain.filter((spot) => !view.freed.includes(spot));
  return [keyed, fresh, plain].find((spots) => spots.length > 0) ?? roadsFrom(view);
}

/**
 * What a newcomer works out in a run or two: finish a fight when you can, stop or block the big
 * blows, drink when low, and keep Heavy Attack for openings. Fight everyone but an elite when ill prepared,
 * see new places, and take new gear, or else whatever plainly adds HP or damage.
 */
export function sensible(view: View, random: Random): Move {
  if (view.stage === 'fight') return { type: action(view) };
  if (view.stage === 'reward') {
    const { reward } = view.prizes.reduce((a, b) => (appeal(b) > appeal(a) ? b : a));
    return { type: 'take', reward };
  }
  if (view.stage === 'event') return bargain(view);
  if (hasEveryKey(view)) return { type: 'castle' };
  const canDodge = roadsFrom(view).some((spot) => !placeOf(view, spot).waiting?.trait);
  const dodges = view.enemy?.trait && (isHurt(view) || view.hero.potions < 2) && canDodge;
  if (view.stage === 'meeting' && !dodges) return { type: 'fight' };
  return { type: 'move', spot: random.pick(promising(view)) };
}
