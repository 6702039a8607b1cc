import type { Random } from '../../base/random.ts';
import { percent } from './blow.ts';
import { perksOf, receive, usablePart } from './boons.ts';
import { enemyAt, keyOdds, minionBag } from './enemies.ts';
import { MINIONS, type Minion, type Reward, type Spot } from './names.ts';
import { idsOf, placeOf, rewardOf } from './rows.ts';
import type { Balance } from './table.ts';
import type { Event, Run } from './types.ts';

export interface Change {
  readonly run: Run;
  readonly events: Event[];
}

/** What a version of the rules decides about life between fights. */
export interface Customs {
  readonly arrive: (run: Run, spot: Spot, random: Random) => Change;
  readonly drawOffer: (run: Run, random: Random) => Reward[];
}

const REWARDS_OFFERED = 3;

export const hasEveryKey = ({ keys }: Run): boolean => keys.length === MINIONS.length;

export const hourOfArrival = (balance: Balance, run: Run): number =>
  run.hour + (hasEveryKey(run) ? balance.ladenWalk : 1);

function arrive(balance: Balance, run: Run, spot: Spot, random: Random): Change {
  const kind = random.pick(minionBag(balance, run, spot));
  const enemy = enemyAt(balance, run, kind, (openings) => random.pick(openings));
  const keyDue = run.keys.includes(kind) && !hasEveryKey(run);
  return {
    run: { ...run, stage: 'meeting', spot, enemy, keyDue },
    events: [{ type: 'arrived', spot, enemy: kind }],
  };
}

function rest(run: Run, by: 'rest' | 'castle', most: number): Change {
  const amount = Math.max(0, Math.min(most, run.hero.maxHp - run.hero.hp));
  return {
    run: receive(run, { hp: amount }),
    events: amount > 0 ? [{ type: 'healed', by, amount }] : [],
  };
}

export function enterCastle(balance: Balance, before: Run): Change {
  const { run, events } = rest(before, 'castle', percent(before.hero.maxHp, balance.castleRest));
  return {
    run: { ...run, stage: 'fight', spot: 'castle', enemy: enemyAt(balance, run, 'dragon') },
    events: [...events, { type: 'began', enemy: 'dragon' }],
  };
}

/** The rewards that suit this hero, and are not yet carried. */
export function rewardsLeft(balance: Balance, { hero }: Run): Reward[] {
  return idsOf(balance.rewards).filter((reward) => {
    const { only = hero.kind, repeats } = rewardOf(balance, reward);
    return only === hero.kind && (repeats ?? !hero.rewards.includes(reward));
  });
}

export const classicCustoms = (balance: Balance): Customs => ({
  arrive: (run, spot, random) => arrive(balance, run, spot, random),
  drawOffer: (run, random) => random.shuffle(rewardsLeft(balance, run)).slice(0, REWARDS_OFFERED),
});

/** After a minion falls: perhaps its key, a breather and the spot's gift. */
export function beatMinion(balance: Balance, before: Run, kind: Minion, random: Random): Change {
  const events: Event[] = [{ type: 'defeated', enemy: kind }];
  let run: Run = {
    ...before,
    stage: 'reward',
    enemy: null,
    hero: { ...before.hero, mp: before.hero.maxMp, recharge: 0, ambush: false },
    victories: { ...before.victories, [kind]: before.victories[kind] + 1 },
  };

  if (random.below(100) < keyOdds(balance, before, kind)) {
    run = { ...run, keys: [...run.keys, kind] };
    events.push({ type: 'key', enemy: kind });
  } else if (!run.keys.includes(kind)) {
    events.push({ type: 'keyless', enemy: kind, odds: keyOdds(balance, run, kind) });
  }

  const perks = perksOf(balance, run);
  if (random.below(100) < balance.potionOdds + (perks.loot ?? 0)) {
    run = receive(run, { potions: 1 });
    events.push({ type: 'looted' });
  }

  const rested = rest(run, 'rest', perks.rest);
  run = rested.run;
  events.push(...rested.events);

  const { spot } = run;
  if (spot !== 'castle' && !run.freed.includes(spot)) {
    const boon = usablePart(run, placeOf(run, spot).gift ?? {});
    run = receive({ ...run, freed: [...run.freed, spot] }, boon);
    if (idsOf(boon).length > 0) events.push({ type: 'gift', spot, boon });
  }
  return { run, events };
}
