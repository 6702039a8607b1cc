import { describe, expect, test } from 'vitest';
import { balance1 } from './balance.ts';
import { HEROES } from './names.ts';
import { attempt, duel, partsOf, play, rules, seeds } from './test/stage.ts';

describe('actions', () => {
  test('Light Attack needs no MP, and earns some', () => {
    const { hero, find } = play(duel('knight', 'goblin', 'stab', { hero: { mp: 0 } }), 'light');
    expect(hero.mp).toBe(1);
    expect(find('attacked').damage).toBeGreaterThan(0);
  });

  test('Heavy Attack costs each hero a different amount', () => {
    const costs = HEROES.map((kind) => {
      const { hero } = play(duel(kind, 'goblin', 'stab'), 'heavy');
      return hero.maxMp - hero.mp;
    });
    expect(costs).toEqual([3, 2, 4]);
  });

  test.each([
    ['heavy', { mp: 2 }, 'mp', { cost: 3, mp: 2 }],
    ['special', { mp: 4 }, 'mp', { cost: 5, mp: 4 }],
    ['special', { recharge: 2 }, 'recharging', { turns: 2 }],
    ['heal', { hp: 5, potions: 0 }, 'potions', {}],
    ['heal', {}, 'unhurt', {}],
  ])('%s with %j is refused, with the reason', (action, hero, refused, values) => {
    const state = duel('knight', 'goblin', 'stab', { hero });
    expect(attempt(state, action)).toMatchObject({ refused, message: { values } });
    expect(rules.moves(rules.view(state))).not.toContainEqual({ type: action });
  });

  test('Defend stops most of a big blow and little of a quick one', () => {
    const share = (tactic) => {
      const parts = partsOf(play(duel('wizard', 'skeleton', tactic), 'defend').find('struck'));
      return -parts.block / (parts.roll + parts.force);
    };
    expect(share('smash')).toBeGreaterThan(0.65);
    expect(share('punch')).toBeLessThan(0.35);
  });

  test('Heal uses a potion, and never overfills', () => {
    const drink = (hp) => play(duel('knight', 'goblin', 'guard', { hero: { hp } }), 'heal').hero;
    expect(drink(10)).toMatchObject({ hp: 40, potions: 0 });
    expect(drink(60).hp).toBe(drink(60).maxHp);
  });

  test('an opening adds half to a hit, and a guard takes half away', () => {
    const hit = (tactic) => play(duel('knight', 'goblin', tactic), 'heavy').find('attacked').damage;
    expect(hit('gloat')).toBe(Math.round(hit('stab') * 1.5));
    expect(hit('guard')).toBe(Math.floor(hit('stab') / 2));
  });

  test('a fight cannot be left', () => {
    const state = duel('knight', 'goblin', 'stab');
    for (const move of ['castle', 'fight', { type: 'move', spot: 'forge' }]) {
      expect(attempt(state, move)).toMatchObject({ refused: 'fighting' });
    }
  });

  test('an enemy that falls does not strike back', () => {
    const { find, stage } = play(
      duel('knight', 'goblin', 'critical', { enemy: { hp: 1 } }),
      'light',
    );
    expect([find('struck'), stage]).toEqual([undefined, 'reward']);
  });

  test('death ends the run', () => {
    const { state } = play(duel('knight', 'goblin', 'stab', { hero: { hp: 1 } }), 'light');
    expect(rules.outcome(state)).toEqual({ winners: [] });
  });

  test('nobody can hide behind a shield for ever', () => {
    const hero = { armour: 'plate', hp: 500, maxHp: 500 } as const;
    let state = duel('knight', 'skeleton', 'guard', { hero });
    while (!rules.outcome(state)) state = play(state, 'defend').state;
    expect(state.run.totals.rounds).toBeLessThan(80);
  });
});

describe('heroes', () => {
  test('the Knight has the strongest armour', () => {
    const [knight, ...others] = HEROES.map(
      (kind) => balance1.armours[balance1.heroes[kind].armour],
    );
    expect(knight).toBeGreaterThan(Math.max(...others));
  });

  test('Shield Bash hits hard, and the enemy loses its turn', () => {
    const { hero, find } = play(duel('knight', 'skeleton', 'smash'), 'special');
    expect(partsOf(find('attacked')).force).toBeGreaterThan(0);
    expect(find('stunned')).toBeDefined();
    expect(hero.hp).toBe(hero.maxHp);
  });

  test('Invisibility dodges, and only the next attack is sure to be critical', () => {
    for (const seed of seeds(30)) {
      const hidden = play(duel('assassin', 'dragon', 'tail', { seed }), 'special');
      expect(hidden.hero.hp).toBe(hidden.hero.maxHp);
      const next = play(play(hidden.state, 'defend').state, 'light');
      const { roll, critical } = partsOf(next.find('attacked'));
      expect([critical, next.hero.ambush]).toEqual([roll, false]);
    }
  });

  test('Life Steal Spell heals by a share of its damage', () => {
    const { hero, find } = play(duel('wizard', 'goblin', 'gloat', { hero: { hp: 10 } }), 'special');
    expect(hero.hp).toBe(10 + Math.round(find('attacked').damage * 0.6));
  });

  test.each(HEROES)('no amount of MP lets the %s chain its Special', (kind) => {
    const hero = { mp: 99, maxMp: 99, hp: 999, maxHp: 999, rewards: ['hourglass'] } as const;
    let { state } = play(duel(kind, 'dragon', 'claw', { hero }), 'special');
    for (let turn = 0; turn < 2; turn++) {
      expect(attempt(state, 'special')).toMatchObject({ refused: 'recharging' });
      state = play(state, 'light').state;
    }
  });
});

describe('enemies', () => {
  test('Critical Strike doubles four times in five', () => {
    const blows = seeds(4000).map((seed) =>
      partsOf(play(duel('knight', 'goblin', 'critical', { seed }), 'defend').find('struck')),
    );
    const critical = blows.filter((parts) => parts.critical);
    expect(Math.abs(critical.length / blows.length - 0.8)).toBeLessThan(0.02);
    expect(critical.every((parts) => parts.critical === parts.roll + parts.force)).toBe(true);
  });

  test('a Skeleton revives once, at half its HP', () => {
    const risen = play(duel('knight', 'skeleton', 'guard', { enemy: { hp: 1 } }), 'light');
    expect(risen.enemy!.hp).toBe(risen.enemy!.maxHp / 2);
    const again = duel('knight', 'skeleton', 'guard', { enemy: { ...risen.enemy, hp: 1 } });
    expect(play(again, 'light').stage).toBe('reward');
  });

  test('a Vampire gains what its Life Steal takes', () => {
    const { hero, enemy } = play(
      duel('knight', 'vampire', 'drain', { enemy: { hp: 5 } }),
      'defend',
    );
    expect(enemy!.hp).toBeGreaterThan(5);
    expect(enemy!.hp - 5).toBe(hero.maxHp - hero.hp);
  });

  test('Fiery Breath ignores armour and cannot be blocked', () => {
    const state = duel('knight', 'dragon', 'breath', { hero: { armour: 'plate' } });
    expect(Object.keys(partsOf(play(state, 'defend').find('struck')))).toEqual(['roll', 'force']);
  });

  test('at half its HP the Dragon hits harder and takes to the air', () => {
    const intents = (hp) =>
      seeds(30).map(
        (seed) => play(duel('knight', 'dragon', 'claw', { seed, enemy: { hp } }), 'light').enemy!,
      );
    const half = balance1.enemies.dragon.hp / 2;
    expect(intents(2 * half).map(({ intent }) => intent)).not.toContain('soar');
    expect(intents(half).map(({ intent }) => intent)).toContain('soar');
    expect(intents(half)[0]).toMatchObject({ phase: 2, might: 2 });
  });

  test('every pattern leads only to moves that it knows', () => {
    for (const { openings, pattern, secondPhase } of Object.values(balance1.enemies)) {
      const reachable = [...openings, ...Object.values(pattern).flat()];
      expect(Object.keys(pattern)).toEqual(expect.arrayContaining(reachable));
      if (!secondPhase) continue;
      const later = [...reachable, ...Object.values(secondPhase.pattern).flat()];
      expect(Object.keys(secondPhase.pattern)).toEqual(expect.arrayContaining(later));
    }
  });

  test('killing the Dragon wins', () => {
    const { state } = play(duel('wizard', 'dragon', 'breath', { enemy: { hp: 1 } }), 'light');
    expect(rules.outcome(state)).toEqual({ winners: [0] });
  });
});
