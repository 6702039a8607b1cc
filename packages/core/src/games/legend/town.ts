import type { Random } from '../../base/random.ts';
import { percent } from './blow.ts';
import { perksOf, receive } from './boons.ts';
import { enemyAt, keyOdds, minionBag } from './enemies.ts';
import { MINIONS, REWARDS, type Minion, type Reward, type Spot } from './names.ts';
import type { Balance } from './table.ts';
import type { Event, Run } from './types.ts';

export interface Change {
  readonly run: Run;
  readonly events: Event[];
}

const REWARDS_OFFERED = 3;

export const hasEveryKey = ({ keys }: Run): boolean => keys.length === MINIONS.length;

export const hourOfArrival = (balance: Balance, run: Run): number =>
  run.hour + (hasEveryKey(run) ? balance.ladenWalk : 1);

export function arrive(balance: Balance, run: Run, spot: Spot, random: Random): Change {
  const kind = random.pick(minionBag(balance, run, spot));
  const enemy = enemyAt(balance, run, kind, (openings) => random.pick(openings));
  const keyDue = run.keys.includes(kind) && !hasEveryKey(run);
  return {
    run: { ...run, stage: 'meeting', spot, enemy, keyDue },
    events: [{ type: 'arrived', spot, enemy: kind }],
  };
}

function rest(run: Run, by: 'rest' | 'castle', most: number): Change {
  const amount = Math.min(most, run.hero.maxHp - run.hero.hp);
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

function drawOffer(balance: Balance, { hero }: Run, random: Random): Reward[] {
  const useful = REWARDS.filter((reward) => {
    const { only = hero.kind, repeats } = balance.rewards[reward];
    return only === hero.kind && (repeats ?? !hero.rewards.includes(reward));
  });
  return random.shuffle(useful).slice(0, REWARDS_OFFERED);
}

/** After a minion falls: perhaps its key, a breather, the spot's gift, and a choice of rewards. */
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

  if (random.below(100) < balance.potionOdds) {
    run = receive(run, { potions: 1 });
    events.push({ type: 'looted' });
  }

  const rested = rest(run, 'rest', perksOf(balance, run).rest);
  run = rested.run;
  events.push(...rested.events);

  const { spot } = run;
  if (spot !== 'castle' && !run.freed.includes(spot)) {
    const { gift } = balance.spots[spot];
    run = receive({ ...run, freed: [...run.freed, spot] }, gift);
    if (gift) events.push({ type: 'gift', spot, boon: gift });
  }
  return { run: { ...run, offer: drawOffer(balance, run, random) }, events };
}
