import { balance1 } from '../balance.ts';
import { dragons } from './dragons.ts';
import { rewards } from './rewards.ts';
import type { LadderTable } from './table.ts';

const { heroes, armours, weapons, tactics, perks } = balance1;

/** The second version of the rules, at rank 1. Records replay with it for good: retune in a copy. */
// prettier-ignore
export const balance2: LadderTable = {
  ...balance1,
  heroes: {
    knight: { ...heroes.knight, hp: 64 },
    assassin: { ...heroes.assassin, hp: 52, crit: 20, special: { ...heroes.assassin.special, recharge: 5 } },
    wizard: { ...heroes.wizard, hp: 72 },
  },
  // Thicker armour against harder blows forgives a newcomer's small slips, and still tests an expert.
  armours: { ...armours, steel: 4, plate: 6, leather: 3, cloak: 5, cloth: 2, robe: 4 },
  weapons: {
    ...weapons,
    sabers: { min: 7, max: 9 },
    dagger: { min: 9, max: 23 }, unarmed: { min: 9, max: 23 }, bite: { min: 10, max: 24 },
  },
  tactics: {
    ...tactics,
    avalanche: { power: 240, big: true },
    zap: { power: 55 },
    flurry: { power: 80 },
    sip: { power: 0, stance: 'open' },
  },
  dragons,
  rewards,

  traits: {
    giant: { size: 150, might: 9 },
    fierce: { size: 55, might: 17 },
    armoured: { size: 55, might: 11, armour: 4 },
    spiky: { size: 65, might: 10, spikes: 3 },
    mending: { size: 55, might: 11, mends: 4 },
    espresso: {},
    frappe: { armour: 4 },
    mocha: { nimble: 25 },
  },

  // Each town has nine of these, and roads of its own.
  spots: {
    manor: { roads: [], perks: { leech: 2 } },
    graveyard: { roads: [], perks: { opening: 50 } },
    library: { roads: [], perks: { lightMp: 1 } },
    forge: { roads: [], perks: { damage: 2 } },
    bridge: { roads: [], perks: { protection: 2 } },
    baths: { roads: [], perks: { defendHp: 4 } },
    mill: { roads: [], perks: { heavyDiscount: 1 } },
    theatre: { roads: [], perks: { crit: 25 } },
    bog: { roads: [], perks: { protection: -3 } },
    tower: { roads: [], gift: { hours: 1 } },
    well: { roads: [], gift: { hp: 20 } },
    cafe: { roads: [], gift: { potions: 1 } },
    market: { roads: [], gift: { picks: 1 } },
    bakery: { roads: [], gift: { maxHp: 8 } },
    school: { roads: [], gift: { maxMp: 1 } },
  },

  encounters: {
    ghost: { triple: { damage: 2, maxHp: -20 }, cocoa: { hp: 60, crit: -5 } },
    duck: { pay: { hours: 2, potions: -1 }, stare: { crit: 10, hp: -12 } },
    gran: { jumper: { protection: 2, heavyDamage: -2 }, tea: { maxHp: 22, hours: -1 } },
    scone: { pull: { damage: 1, hp: -18 }, nibble: { hp: 35, lightDamage: -1 } },
    frog: { kiss: { maxMp: 3, defendMp: 1, maxHp: -6 }, checkup: { dragonDamage: 2, hp: -24 } },
    cat: { stay: { hp: 60, maxHp: 16, hours: -1 }, shift: { lightDamage: 2, hp: -16 } },
    pedlar: { stock: { potions: 2, potency: -8 }, swap: { potency: 12, potions: -1 } },
    goat: { follow: { hours: 1, hp: -18 }, feed: { potions: 1, protection: -1 } },
    chest: { reach: { picks: 1, hp: -22 }, snack: { maxHp: 20, potions: -1 } },
    gym: { lift: { heavyDamage: 2, lightDamage: -1 }, skip: { lightDamage: 4, heavyDamage: -1 } },
    bard: { listen: { picks: 1, hp: 20, hours: -1 }, sing: { crit: 10, maxMp: -1 } },
    owl: { study: { haste: 1, maxMp: 2, hours: -1 }, copy: { lightMp: 1, maxHp: -8 } },
  },

  perks: {
    ...perks,
    fireproof: 0, riposte: 0, loaded: 0, opener: 0, freeSwing: 0, rage: 0, keyDamage: 0,
    potionDamage: 0, critDamage: 0, strain: 0, splash: 0, defendHp: 0, specialHp: 0, loot: 0,
  },
  eliteOdds: 20,
  picks: 1,
  elitePicks: 2,
  offered: 3,
  encountersInTown: 4,
  closedRoads: 1,
};
