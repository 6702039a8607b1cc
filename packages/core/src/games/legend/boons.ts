import type { Reward } from './names.ts';
import { placeOf, rewardOf } from './rows.ts';
import type { Balance, Boon, Perks } from './table.ts';
import type { Hero, Run } from './types.ts';

/** The potions that count towards `potionDamage`. */
export const POTIONS_COUNTED = 3;

/** A hero's perks: the usual ones, plus those of each reward and trade, and of the ground underfoot. */
export function steadyPerks(balance: Balance, run: Pick<Run, 'hero' | 'spot' | 'town'>): Perks {
  const perks = { ...balance.perks };
  const add = (boon: Boon = {}): void => {
    for (const name of Object.keys(boon) as (keyof Perks)[]) {
      const usual = perks[name];
      if (usual !== undefined) perks[name] = usual + (boon[name] ?? 0);
    }
  };
  for (const reward of run.hero.rewards) add(rewardOf(balance, reward).boon);
  add(run.hero.traded);
  add(placeOf(run, run.spot).perks);
  return perks;
}

/** The steady perks, and the damage that comes of how things stand. */
export function perksOf(balance: Balance, run: Run): Perks {
  const perks = steadyPerks(balance, run);
  const { rage = 0, keyDamage = 0, potionDamage = 0 } = perks;
  const { hp, maxHp, potions } = run.hero;
  const extra =
    (hp * 2 <= maxHp ? rage : 0) +
    keyDamage * run.keys.length +
    potionDamage * Math.min(potions, POTIONS_COUNTED);
  return extra ? { ...perks, damage: perks.damage + extra } : perks;
}

/** Hands over the parts of a boon that are given once. A negative part is a price. */
export function receive(run: Run, boon: Boon = {}): Run {
  const { hp = 0, maxHp = 0, maxMp = 0, potions = 0, hours = 0, spare } = boon;
  const { hero } = run;
  const most = hero.maxHp + maxHp;
  return {
    ...run,
    hour: Math.max(0, run.hour - hours),
    hero: {
      ...hero,
      hp: Math.min(most, hero.hp + hp + Math.max(0, maxHp)),
      maxHp: most,
      mp: hero.mp + maxMp,
      maxMp: hero.maxMp + maxMp,
      potions: hero.potions + potions,
      ...(spare && { spare }),
    },
  };
}

/** As much of a boon as a run has room for: no HP above the maximum, and no hours before the first. */
export function usablePart({ hero, hour }: Run, boon: Boon): Boon {
  const room: Boon = { hp: hero.maxHp - hero.hp, hours: hour };
  const parts = Object.entries(boon).map(
    ([name, n]) => [name, Math.min(n, room[name as keyof Boon] ?? n)] as const,
  );
  return Object.fromEntries(parts.filter(([, n]) => n !== 0));
}

export function take(balance: Balance, run: Run, reward: Reward): Run {
  const { boon, weapon = run.hero.weapon, armour = run.hero.armour } = rewardOf(balance, reward);
  const hero: Hero = { ...run.hero, weapon, armour, rewards: [...run.hero.rewards, reward] };
  return receive({ ...run, hero, stage: 'clear', offer: [] }, boon);
}
