import type { Reward } from './names.ts';
import type { Balance, Boon, Perks } from './table.ts';
import type { Hero, Run } from './types.ts';

/** A hero's perks: the usual ones, plus those of each reward and of the ground underfoot. */
export function perksOf(balance: Balance, { hero, spot }: Pick<Run, 'hero' | 'spot'>): Perks {
  const perks = { ...balance.perks };
  const add = (boon: Boon = {}): void => {
    for (const name in boon) {
      if (name in perks) perks[name as keyof Perks] += boon[name as keyof Perks] ?? 0;
    }
  };
  for (const reward of hero.rewards) add(balance.rewards[reward].boon);
  if (spot !== 'castle') add(balance.spots[spot].perks);
  return perks;
}

/** Hands over the parts of a boon that are given once. */
export function receive(run: Run, boon: Boon = {}): Run {
  const { hp = 0, maxHp = 0, maxMp = 0, potions = 0, hours = 0 } = boon;
  const { hero } = run;
  return {
    ...run,
    hour: Math.max(0, run.hour - hours),
    hero: {
      ...hero,
      hp: Math.min(hero.maxHp, hero.hp + hp) + maxHp,
      maxHp: hero.maxHp + maxHp,
      mp: hero.mp + maxMp,
      maxMp: hero.maxMp + maxMp,
      potions: hero.potions + potions,
    },
  };
}

export function take(balance: Balance, run: Run, reward: Reward): Run {
  const { boon, weapon = run.hero.weapon, armour = run.hero.armour } = balance.rewards[reward];
  const hero: Hero = { ...run.hero, weapon, armour, rewards: [...run.hero.rewards, reward] };
  return receive({ ...run, hero, stage: 'clear', offer: [] }, boon);
}
