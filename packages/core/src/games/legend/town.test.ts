import { describe, expect, test } from 'vitest';
import { balance1 } from './balance.ts';
import { MINIONS } from './names.ts';
import { idsOf } from './rows.ts';
import { attempt, duel, play, rules, seeds, start, win } from './test/stage.ts';

const [REWARDS, SPOTS] = [idsOf(balance1.rewards), idsOf(balance1.spots)];
const walk = (state, spot = balance1.spots[state.run.spot].roads[0]) =>
  play(state, { type: 'move', spot });

describe('the town', () => {
  test('roads go both ways, and join every spot', () => {
    const reached = new Set([SPOTS[0]]);
    for (const spot of reached) {
      for (const next of balance1.spots[spot].roads) {
        expect(balance1.spots[next].roads).toContain(spot);
        reached.add(next);
      }
    }
    expect(reached.size).toBe(SPOTS.length);
  });

  test('a run starts at any spot, facing any minion', () => {
    const runs = seeds(100).map((seed) => start('knight', seed).run);
    expect(new Set(runs.map(({ spot }) => spot))).toEqual(new Set(SPOTS));
    expect(new Set(runs.map(({ enemy }) => enemy!.kind))).toEqual(new Set(MINIONS));
  });

  test('a walk follows a road, takes an hour and strengthens the Dragon', () => {
    const state = start('knight', 0, { spot: 'cafe' });
    expect(attempt(state, { type: 'move', spot: 'manor' })).toMatchObject({ refused: 'road' });
    const there = walk(state, 'bridge');
    expect(there).toMatchObject({ spot: 'bridge', hour: 1, stage: 'meeting' });
    expect(rules.view(there.state).dragon.hp).toBeGreaterThan(rules.view(state).dragon.hp);
  });

  test('with every key in hand, a walk takes two hours', () => {
    expect(walk(start('knight', 0, { keys: MINIONS })).hour).toBe(2);
  });

  test('the castle is locked until all three keys are held', () => {
    const keys = ['goblin', 'vampire'] as const;
    expect(attempt(start('knight', 0, { keys }), 'castle')).toMatchObject({ refused: 'locked' });
    expect(play(start('knight', 0, { keys: MINIONS }), 'castle').enemy!.kind).toBe('dragon');
  });

  test('a kind is usual at its haunt', () => {
    const met = seeds(300).map((seed) => walk(start('knight', seed, { spot: 'forge' }), 'market'));
    expect(met.filter(({ enemy }) => enemy!.kind === 'goblin').length).toBeGreaterThan(170);
  });

  test('the Forge sharpens weapons and the Bridge adds armour, only while there', () => {
    const gearAt = (spot) => rules.view(start('knight', 0, { spot })).gear;
    expect(gearAt('forge').damage.min).toBe(gearAt('well').damage.min + 2);
    expect(gearAt('bridge').armour).toBe(gearAt('well').armour + 2);
  });

  test('a gift comes with the first victory at its spot only', () => {
    const hourAfter = (freed) => win(start('knight', 0, { spot: 'tower', hour: 5, freed })).hour;
    expect([hourAfter([]), hourAfter(['tower'])]).toEqual([4, 5]);
  });
});

describe('keys', () => {
  const drops = (won: number) =>
    seeds(600).filter((seed) => {
      const run = { victories: { goblin: won, skeleton: 0, vampire: 0 } };
      return win(duel('knight', 'goblin', 'stab', { seed, run })).keys.includes('goblin');
    }).length / 600;

  test('a key drops at random, and by the third victory for sure', () => {
    expect(drops(0)).toBeCloseTo(0.15, 1);
    expect(drops(1)).toBeCloseTo(0.45, 1);
    expect(drops(2)).toBe(1);
  });

  test('fifteen victories always bring all three', () => {
    for (const seed of seeds(200)) {
      let won = win(start('knight', seed));
      for (let fights = 1; won.keys.length < 3; fights++) {
        expect(fights).toBeLessThan(15);
        won = win(walk(play(won.state, { type: 'take', reward: won.offer[0] }).state).state);
      }
      expect(won.keys.toSorted()).toEqual(MINIONS);
    }
  });
});

describe('rewards', () => {
  test('a victory offers three, never one that is owned or meant for another hero', () => {
    const hero = { rewards: ['clover'] } as const;
    const offers = seeds(150).map(
      (seed) => win(duel('wizard', 'goblin', 'stab', { seed, hero })).offer,
    );
    expect(offers.every((offer) => new Set(offer).size === 3)).toBe(true);
    const never = REWARDS.filter((reward) => !offers.flat().includes(reward));
    expect(never).toEqual(['greatsword', 'sabers', 'plate', 'cloak', 'clover']);
  });

  test('there is still something to take when everything is owned', () => {
    const { offer } = win(duel('wizard', 'goblin', 'stab', { hero: { rewards: REWARDS } }));
    expect(offer.toSorted()).toEqual(['pie', 'satchel']);
  });

  test('one from the offer must be taken before going on', () => {
    const state = start('knight', 0, { stage: 'reward', enemy: null, offer: ['greatsword'] });
    expect(attempt(state, 'castle')).toMatchObject({ refused: 'choose' });
    expect(attempt(state, { type: 'take', reward: 'pie' })).toMatchObject({ refused: 'reward' });
    const taken = play(state, { type: 'take', reward: 'greatsword' });
    expect(taken.hero.weapon).toBe('greatsword');
    expect(attempt(taken.state, 'fight')).toMatchObject({ refused: 'nobody' });
  });

  test.each(REWARDS)('%s changes how a fight goes', (reward) => {
    const kind = balance1.rewards[reward].only ?? 'knight';
    const before = start(kind, 0, { stage: 'reward', offer: [reward] });
    const hurt = { ...before.run.hero, hp: 20, mp: 5 };
    const gifted = play(
      { ...before, run: { ...before.run, hero: hurt } },
      { type: 'take', reward },
    ).hero;
    const fights = (hero) =>
      seeds(24).flatMap((seed) =>
        ['light', 'heavy', 'defend', 'heal', 'special'].map((action) => {
          const tactic = (['claw', 'guard', 'inhale'] as const)[seed % 3];
          const state =
            seed === 0
              ? duel(kind, 'goblin', 'guard', { hero, enemy: { hp: 1 } })
              : duel(kind, 'dragon', tactic, {
                  seed,
                  hero: action === 'special' ? hero : { ...hero, mp: 4 },
                });
          const after = play(state, action);
          return [after.hero.hp, after.hero.mp, after.hero.potions, after.enemy?.hp];
        }),
      );
    expect(fights(gifted)).not.toEqual(fights(hurt));
  });
});

test.each([
  ['well', { hero: { hp: 68 } }, undefined],
  ['well', { hero: { hp: 55 } }, { hp: 5 }],
  ['tower', { run: { hour: 0 } }, undefined],
  ['tower', { run: { hour: 3 } }, { hours: 1 }],
])('the %s announces only what it gave to %j', (spot, { hero, run }, given) => {
  const state = duel('knight', 'goblin', 'guard', { hero, run: { ...run, spot } });
  expect(win(state).find('gift')?.boon).toEqual(given);
});
