import type { Balance } from './table.ts';

/** The first version of the rules. Records replay with it for good: retune in a copy. */
// prettier-ignore
export const balance1: Balance = {
  heroes: {
    knight: {
      hp: 68, mp: 6, weapon: 'sword', armour: 'steel', crit: 10, heavyCost: 3,
      special: { cost: 5, power: 160, recharge: 4, stuns: true },
    },
    assassin: {
      hp: 55, mp: 6, weapon: 'saber', armour: 'leather', crit: 15, heavyCost: 2,
      special: { cost: 3, power: 0, recharge: 4, vanishes: true },
    },
    wizard: {
      hp: 80, mp: 10, weapon: 'fireball', armour: 'cloth', crit: 10, heavyCost: 4,
      special: { cost: 5, power: 140, recharge: 3, drain: 60 },
    },
  },

  enemies: {
    goblin: {
      hp: 50, weapon: 'dagger', armour: 'unarmoured', patience: 10,
      growth: { hpPerHour: 5, hoursPerMight: 2 },
      openings: ['stab', 'guard'],
      pattern: {
        stab: ['critical', 'guard', 'stab'],
        guard: ['critical'],
        critical: ['gloat', 'stab'],
        gloat: ['stab', 'critical'],
      },
    },
    skeleton: {
      hp: 38, weapon: 'unarmed', armour: 'unarmoured', patience: 10, revives: 50,
      growth: { hpPerHour: 4, hoursPerMight: 2 },
      openings: ['punch', 'guard'],
      pattern: {
        punch: ['windup', 'guard', 'punch'],
        guard: ['punch', 'smash'],
        windup: ['smash'],
        smash: ['punch', 'guard'],
      },
    },
    vampire: {
      hp: 48, weapon: 'bite', armour: 'unarmoured', patience: 10,
      growth: { hpPerHour: 5, hoursPerMight: 2 },
      openings: ['bite', 'gloat'],
      pattern: {
        bite: ['drain', 'guard', 'gloat'],
        guard: ['drain', 'bite'],
        gloat: ['drain'],
        drain: ['bite', 'guard'],
      },
    },
    dragon: {
      hp: 208, weapon: 'breath', armour: 'scales', patience: 25,
      growth: { hpPerHour: 27, hoursPerMight: 1 },
      openings: ['claw'],
      pattern: {
        claw: ['tail', 'inhale', 'guard'],
        guard: ['tail', 'claw'],
        tail: ['claw', 'inhale'],
        inhale: ['breath'],
        breath: ['claw', 'guard'],
      },
      secondPhase: {
        below: 50, might: 2,
        pattern: {
          claw: ['soar', 'inhale'],
          guard: ['soar'],
          tail: ['soar', 'inhale'],
          inhale: ['breath'],
          breath: ['claw', 'soar'],
          soar: ['dive'],
          dive: ['claw', 'inhale', 'tail'],
        },
      },
    },
  },

  weapons: {
    sword: { min: 5, max: 9 },      greatsword: { min: 7, max: 10 },
    saber: { min: 4, max: 8 },      sabers: { min: 6, max: 9 },
    fireball: { min: 6, max: 12 },  comet: { min: 8, max: 13 },
    dagger: { min: 8, max: 18 },    unarmed: { min: 8, max: 18 },
    bite: { min: 9, max: 19 },      breath: { min: 8, max: 24 },
  },

  armours: { steel: 3, plate: 5, leather: 2, cloak: 4, cloth: 1, robe: 3, unarmoured: 0, scales: 1 },

  tactics: {
    stab: { power: 70 },
    punch: { power: 70 },
    bite: { power: 70 },
    critical: { power: 130, big: true, crit: 80 },
    smash: { power: 260, big: true },
    drain: { power: 200, big: true, drain: 100 },
    guard: { power: 0, stance: 'guard' },
    gloat: { power: 0, stance: 'open' },
    windup: { power: 0, stance: 'open' },
    claw: { power: 70 },
    tail: { power: 170, big: true },
    inhale: { power: 0, stance: 'open' },
    breath: { power: 110, pierces: true },
    soar: { power: 0, stance: 'guard' },
    dive: { power: 200, big: true },
  },

  spots: {
    manor: { roads: ['tower', 'library'], haunt: 'vampire' },
    tower: { roads: ['manor', 'graveyard', 'well'], gift: { hours: 1 } },
    graveyard: { roads: ['tower', 'forge'], haunt: 'skeleton' },
    library: { roads: ['manor', 'well', 'cafe'], perks: { lightMp: 1 } },
    well: { roads: ['tower', 'library', 'forge', 'bridge'], gift: { hp: 15 } },
    forge: { roads: ['graveyard', 'well', 'market'], perks: { damage: 2 } },
    cafe: { roads: ['library', 'bridge'], gift: { potions: 1 } },
    bridge: { roads: ['well', 'cafe', 'market'], perks: { protection: 2 } },
    market: { roads: ['forge', 'bridge'], haunt: 'goblin' },
  },

  rewards: {
    greatsword: { weapon: 'greatsword', only: 'knight' },
    sabers: { weapon: 'sabers', only: 'assassin' },
    comet: { weapon: 'comet', only: 'wizard' },
    plate: { armour: 'plate', only: 'knight' },
    cloak: { armour: 'cloak', only: 'assassin' },
    robe: { armour: 'robe', only: 'wizard' },
    whetstone: { boon: { damage: 1 } },
    boots: { boon: { lightDamage: 4 } },
    gauntlet: { boon: { heavyDamage: 3 } },
    feather: { boon: { heavyDiscount: 1, heavyDamage: 1 } },
    clover: { boon: { crit: 20 } },
    spyglass: { boon: { opening: 50 } },
    hammer: { boon: { guardBreak: 50 } },
    tooth: { boon: { dragonDamage: 2 } },
    spikes: { boon: { thorns: 6 } },
    teacup: { boon: { defendMp: 2 } },
    ring: { boon: { lightMp: 2 } },
    crystal: { boon: { maxMp: 5 } },
    hourglass: { boon: { haste: 1 } },
    heart: { boon: { maxHp: 18 } },
    fang: { boon: { leech: 1 } },
    honey: { boon: { potency: 8 } },
    blanket: { boon: { rest: 8 } },
    satchel: { boon: { potions: 1 }, repeats: true },
    pie: { boon: { hp: 40, maxHp: 5 }, repeats: true },
  },

  difficulties: {
    easy: { heroHp: 200, enemyHp: 60, potions: 4 },
    normal: { heroHp: 100, enemyHp: 100, potions: 1 },
    hard: { heroHp: 100, enemyHp: 110, potions: 0 },
  },

  perks: {
    damage: 0, lightDamage: 0, heavyDamage: 0, dragonDamage: 0, crit: 0, opening: 50,
    guardBreak: 0, protection: 0, thorns: 0, lightMp: 1, defendMp: 1, heavyDiscount: 0,
    haste: 0, leech: 0, potency: 30, rest: 8,
  },
  heavyPower: 220,
  block: { big: 70, quick: 25 },
  guard: 50,
  castleRest: 50,
  ladenWalk: 2,
  potionOdds: 30,
  keyOdds: [15, 45, 100],
  spawn: { wanted: 3, haunt: 4 },
};
