// What is offered: rewards after a victory, and trades at an encounter.
import type { Random } from '../../../base/random.ts';
import { receive, steadyPerks, usablePart } from '../boons.ts';
import type { Reward } from '../names.ts';
import { idsOf, placeOf, tacticOf } from '../rows.ts';
import type { Boon } from '../table.ts';
import { hasEveryKey, rewardsLeft } from '../town.ts';
import type { Bargain, Run } from '../types.ts';
import type { LadderTable, Need } from './table.ts';

/** No price takes a hero's maximum HP below this. */
const FRAILEST = 20;

function isMet(table: LadderTable, run: Run, need: Need, boon: Boon = {}): boolean {
  const { hero } = run;
  const perks = steadyPerks(table, { ...run, spot: 'castle' });
  switch (need) {
    case 'minions':
      return !hasEveryKey(run);
    case 'potions':
      return hero.potions > 0 || !hasEveryKey(run);
    case 'piercing':
      return idsOf(table.enemies.dragon.pattern).some((id) => tacticOf(table, id).pierces);
    case 'luck':
      return !perks.loaded;
    case 'criticals':
      return !perks.loaded || !!perks.riposte || !!table.heroes[hero.kind].special.vanishes;
    case 'hours':
      return run.hour >= (boon.hours ?? 0);
    case 'health':
      return hero.maxHp + (boon.maxHp ?? 0) >= FRAILEST;
  }
}

/** The rewards that could still do something for this hero. */
export function helpfulRewards(table: LadderTable, run: Run): Reward[] {
  return rewardsLeft(table, run).filter((reward) => {
    const { needs, boon } = table.rewards[reward];
    return !needs || isMet(table, run, needs, boon);
  });
}

export const drawOffer = (table: LadderTable, run: Run, random: Random): Reward[] =>
  random.shuffle(helpfulRewards(table, run)).slice(0, table.offered);

/** A price may not kill the hero, or leave too little MP for the Special. */
function canPay(table: LadderTable, run: Run, boon: Boon): boolean {
  const { kind, hp, maxHp, maxMp, potions } = receive(run, boon).hero;
  return hp > 0 && maxHp >= FRAILEST && potions >= 0 && maxMp >= table.heroes[kind].special.cost;
}

/** The trades of the encounter at hand, each with only as much gain as the hero has room for. */
export function tradesOf(table: LadderTable, run: Run): Bargain[] {
  const { encounter } = placeOf(run, run.spot);
  if (run.stage !== 'event' || !encounter) return [];
  const trades = table.encounters[encounter];
  return idsOf(trades).map((trade) => {
    const boon = usablePart(run, trades[trade] ?? {});
    if (!Object.values(boon).some((n) => n > 0)) {
      return { trade, boon: trades[trade] ?? {}, blocked: 'needless' };
    }
    return canPay(table, run, boon) ? { trade, boon } : { trade, boon, blocked: 'price' };
  });
}

/** Takes a trade. Its perks, good and bad, last for the rest of the run. */
export function strike(table: LadderTable, run: Run, boon: Boon): Run {
  const traded: Record<string, number> = { ...run.hero.traded };
  for (const [name, n] of Object.entries(boon)) {
    if (name in table.perks) traded[name] = (traded[name] ?? 0) + n;
  }
  const lasting = Object.fromEntries(Object.entries(traded).filter(([, n]) => n !== 0));
  return receive({ ...run, hero: { ...run.hero, traded: lasting } }, boon);
}
