import type { Balance } from './table.ts';

/** The first version of the rules. Records replay with it for good: retune in a copy. */
// prettier-ignore
export const balance1: Balance = {
  heroes: {
    knight: {
      hp: 60, mp: 6, weapon: 'sword', armour: 'steel', crit: 5, heavyCost: 3,
      special: { cost: 5, power: 160, recharge: 4, stuns: true },
    },
    assassin: {
      hp: 60, mp: 7, weapon: 'saber', armour: 'leather', crit: 15, heavyCost: 2,
      special: { cost: 3, power: 0, recharge: 4, vanishes: true },
    },
    wizard: {
      hp: 60, mp: 10, weapon: 'fireball', armour: 'cloth', crit: 5, heavyCost: 4,
      special: { cost: 5, power: 140, recharge: 3, drain: 60 },
    },
  },

  enemies: {
    goblin: {
      hp: 44, weapon: 'dagger', armour: 'unarmoured', patience: 10,
      growth: { hpPerHour: 3, hoursPerMight: 4 },
      openings: ['stab', 'guard'],
      pattern: {
        stab: ['critical', 'guard', 'stab'],
        guard: ['critical'],
        critical: ['gloat', 'stab'],
        gloat: ['stab', 'critical'],
      },
    },
    skeleton: {
      hp: 34, weapon: 'unarmed', armour: 'unarmoured', patience: 10, revives: 50,
      growth: { hpPerHour: 2, hoursPerMight: 4 },
      openings: ['punch', 'guard'],
      pattern: {
        punch: ['windup', 'guard', 'punch'],
        guard: ['punch', 'smash'],
        windup: ['smash'],
        smash: ['punch', 'guard'],
      },
    },
    vampire: {
      hp: 42, weapon: 'bite', armour: 'unarmoured', patience: 10,
      growth: { hpPerHour: 3, hoursPerMight: 4 },
      openings: ['bite', 'gloat'],
      pattern: {
        bite: ['drain', 'guard', 'gloat'],
        guard: ['drain', 'bite'],
        gloat: ['drain'],
        drain: ['bite', 'guard'],
      },
    },
    dragon: {
      hp: 130, weapon: 'breath', armour: 'scales', patience: 25,
      growth: { hpPerHour: 10, hoursPerMight: 3 },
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
    sword: { min: 6, max: 8 },      greatsword: { min: 8, max: 10 },
    saber: { min: 5, max: 8 },      sabers: { min: 7, max: 10 },
    fireball: { min: 7, max: 11 },  comet: { min: 9, max: 14 },
    dagger: { min: 6, max: 8 },     unarmed: { min: 6, max: 8 },
    bite: { min: 7, max: 9 },       breath: { min: 10, max: 14 },
  },

  armours: { steel: 3, plate: 5, leather: 2, cloak: 4, cloth: 1, robe: 3, unarmoured: 0, scales: 1 },

  tactics: {
    stab: { power: 100 },
    punch: { power: 100 },
    bite: { power: 100 },
    critical: { power: 140, crit: 80 },
    smash: { power: 260 },
    drain: { power: 190, drain: 100 },
    guard: { power: 0, stance: 'guard' },
    gloat: { power: 0, stance: 'open' },
    windup: { power: 0, stance: 'open' },
    claw: { power: 70 },
    tail: { power: 170 },
    inhale: { power: 0, stance: 'open' },
    breath: { power: 100, pierces: true },
    soar: { power: 0, stance: 'guard' },
    dive: { power: 200 },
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
    boots: { boon: { lightDamage: 3 } },
    gauntlet: { boon: { heavyDamage: 2 } },
    feather: { boon: { heavyDiscount: 1 } },
    clover: { boon: { crit: 20 } },
    spyglass: { boon: { opening: 50 } },
    hammer: { boon: { guardBreak: 50 } },
    tooth: { boon: { dragonDamage: 2 } },
    spikes: { boon: { thorns: 7 } },
    teacup: { boon: { defendMp: 2 } },
    ring: { boon: { lightMp: 1 } },
    crystal: { boon: { maxMp: 4 } },
    hourglass: { boon: { haste: 1 } },
    heart: { boon: { maxHp: 12 } },
    fang: { boon: { leech: 1 } },
    honey: { boon: { potency: 10 } },
    blanket: { boon: { rest: 5 } },
    satchel: { boon: { potions: 1 }, repeats: true },
    pie: { boon: { hp: 35 }, repeats: true },
  },

  difficulties: {
    easy: { heroHp: 130, enemyHp: 80, potions: 4 },
    normal: { heroHp: 100, enemyHp: 100, potions: 2 },
    hard: { heroHp: 100, enemyHp: 115, potions: 1 },
  },

  perks: {
    damage: 0, lightDamage: 0, heavyDamage: 0, dragonDamage: 0, crit: 0, opening: 50,
    guardBreak: 0, protection: 0, thorns: 0, lightMp: 1, defendMp: 2, heavyDiscount: 0,
    haste: 0, leech: 0, potency: 25, rest: 6,
  },
  heavyPower: 200,
  block: 75,
  guard: 50,
  castleRest: 50,
  keyOdds: [20, 55, 100],
  spawn: { wanted: 3, haunt: 4 },
};
