import { blowOf, percent } from './blow.ts';
import type { Action } from './names.ts';
import type { Balance, Perks, Range } from './table.ts';
import type { Blow, Enemy, Event, Hero, Obstacle } from './types.ts';

export interface Duel {
  readonly balance: Balance;
  readonly perks: Perks;
  readonly hero: Hero;
  readonly enemy: Enemy;
}

/** Play uses real dice. Forecasts and bots put loaded ones through the very same round. */
export interface Dice {
  roll(range: Range, side: 'hero' | 'enemy'): number;
  /** The percent that a critical hit adds, given its odds: with real dice, 100 or 0. */
  critical(odds: number): number;
}

/** A round being worked out. */
interface Round {
  readonly hero: { -readonly [Field in keyof Hero]: Hero[Field] };
  readonly enemy: { -readonly [Field in keyof Enemy]: Enemy[Field] };
  readonly events: Event[];
}

/** The change in MP: attacking lightly and defending earn it, and the rest spend it. */
export function mpChange({ balance, perks, hero }: Duel, action: Action): number {
  const { heavyCost, special } = balance.heroes[hero.kind];
  switch (action) {
    case 'light':
      return perks.lightMp;
    case 'defend':
      return perks.defendMp;
    case 'heavy':
      return perks.heavyDiscount - heavyCost;
    case 'special':
      return perks.haste - special.cost;
    case 'heal':
      return 0;
  }
}

export function obstacleTo(duel: Duel, action: Action): Obstacle | undefined {
  const { hero } = duel;
  if (action === 'heal' && hero.potions === 0) return 'potions';
  if (action === 'heal' && hero.hp === hero.maxHp) return 'unhurt';
  if (action === 'special' && hero.recharge > 0) return 'recharging';
  return hero.mp + mpChange(duel, action) < 0 ? 'mp' : undefined;
}

export const furyOf = ({ balance, enemy }: Duel): number =>
  Math.max(0, enemy.round - balance.enemies[enemy.kind].patience);

function heroBlow(duel: Duel, action: Action, power: number, dice: Dice): Blow {
  const { balance, perks, hero, enemy } = duel;
  const { stance } = balance.tactics[enemy.intent];
  return blowOf({
    roll: dice.roll(balance.weapons[hero.weapon], 'hero'),
    bonus:
      perks.damage +
      (action === 'light' ? perks.lightDamage : 0) +
      (action === 'heavy' ? perks.heavyDamage : 0) +
      (enemy.kind === 'dragon' ? perks.dragonDamage : 0),
    fury: 0,
    power,
    critical: dice.critical(hero.ambush ? 100 : balance.heroes[hero.kind].crit + perks.crit),
    open: stance === 'open' ? perks.opening : 0,
    guard: stance === 'guard' ? balance.guard - perks.guardBreak : 0,
    block: 0,
    armour: balance.armours[enemy.armour],
  });
}

export function enemyBlow(duel: Duel, blocked: boolean, dice: Dice): Blow {
  const { balance, perks, hero, enemy } = duel;
  const { power, big, crit, pierces } = balance.tactics[enemy.intent];
  return blowOf({
    roll: dice.roll(balance.weapons[enemy.weapon], 'enemy'),
    bonus: enemy.might,
    fury: furyOf(duel),
    power,
    critical: crit ? dice.critical(crit) : 0,
    open: 0,
    guard: 0,
    block: blocked && !pierces ? balance.block[big ? 'big' : 'quick'] : 0,
    armour: pierces ? 0 : balance.armours[hero.armour] + perks.protection,
  });
}

function heal({ hero, events }: Round, by: 'potion' | 'steal', most: number): void {
  const amount = Math.min(most, hero.maxHp - hero.hp);
  hero.hp += amount;
  if (amount > 0) events.push({ type: 'healed', by, amount });
}

function heroActs(duel: Duel, round: Round, action: Action, dice: Dice): void {
  const { balance, perks } = duel;
  const { hero, enemy, events } = round;
  const { special } = balance.heroes[hero.kind];
  hero.mp = Math.min(hero.maxMp, hero.mp + mpChange(duel, action));
  hero.recharge =
    action === 'special' ? special.recharge - perks.haste : Math.max(0, hero.recharge - 1);

  if (action === 'defend') {
    events.push({ type: 'defended' });
  } else if (action === 'heal') {
    hero.potions -= 1;
    heal(round, 'potion', perks.potency);
  } else if (action === 'special' && special.vanishes) {
    hero.ambush = true;
    events.push({ type: 'vanished' });
  } else {
    const power = { light: 100, heavy: balance.heavyPower, special: special.power }[action];
    const { damage, parts } = heroBlow(duel, action, power, dice);
    const drain = action === 'special' ? (special.drain ?? 0) : 0;
    hero.ambush = false;
    enemy.hp = Math.max(0, enemy.hp - damage);
    events.push({ type: 'attacked', action, hero: hero.kind, damage, parts });
    heal(round, 'steal', percent(damage, drain) + perks.leech);
  }
}

function enemyActs(duel: Duel, { hero, enemy, events }: Round, action: Action, dice: Dice): void {
  const { kind, intent: tactic } = enemy;
  const { power, drain = 0, pierces } = duel.balance.tactics[tactic];
  const special = action === 'special' ? duel.balance.heroes[hero.kind].special : undefined;

  if (special?.stuns) {
    events.push({ type: 'stunned', enemy: kind });
  } else if (power === 0) {
    events.push({ type: 'waited', enemy: kind, tactic });
  } else if (special?.vanishes) {
    events.push({ type: 'dodged', enemy: kind });
  } else {
    const { damage, parts } = enemyBlow(duel, action === 'defend', dice);
    hero.hp = Math.max(0, hero.hp - damage);
    events.push({ type: 'struck', enemy: kind, tactic, damage, parts });
    if (hero.hp === 0) return;

    const drained = Math.min(percent(damage, drain), enemy.maxHp - enemy.hp);
    const pricked = action === 'defend' && !pierces ? duel.perks.thorns : 0;
    enemy.hp = Math.max(0, enemy.hp + drained - pricked);
    if (drained > 0) events.push({ type: 'drained', enemy: kind, amount: drained });
    if (pricked > 0) events.push({ type: 'pricked', enemy: kind, amount: pricked });
  }
}

/** The hero acts, and then the enemy does what it showed, if it still can. */
export function fightRound(duel: Duel, action: Action, dice: Dice): Round {
  const round: Round = { hero: { ...duel.hero }, enemy: { ...duel.enemy }, events: [] };
  const { enemy, events } = round;
  heroActs(duel, round, action, dice);
  if (enemy.hp > 0) enemyActs(duel, round, action, dice);
  enemy.round += 1;
  if (enemy.phase === 2 || round.hero.hp === 0) return round;

  const { revives, secondPhase } = duel.balance.enemies[enemy.kind];
  if (enemy.hp === 0 && revives) {
    enemy.phase = 2;
    enemy.hp = percent(enemy.maxHp, revives);
    events.push({ type: 'revived', enemy: enemy.kind });
  } else if (enemy.hp > 0 && secondPhase && enemy.hp <= percent(enemy.maxHp, secondPhase.below)) {
    enemy.phase = 2;
    enemy.might += secondPhase.might;
    events.push({ type: 'enraged', enemy: enemy.kind });
  }
  return round;
}
