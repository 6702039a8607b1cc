import { describe, expect, test } from 'vitest';
import { MINIONS } from '../names.ts';
import { climb, duel, play, rules, standing, tableOf } from '../test/climb.ts';
import { partsOf, seeds } from '../test/stage.ts';
import { balance2 } from './balance.ts';
import { helpfulRewards } from './offers.ts';

const boonOf = (reward) => balance2.rewards[reward].boon;
const holding = (reward, hero = {}) => ({ rewards: [reward], ...hero });

describe('rewards that change a rule', () => {
  test('the oven mitt blocks Fiery Breath', () => {
    const block = (hero) =>
      partsOf(play(duel('breath', hero, { kind: 'dragon' }), 'defend').find('struck')).block;
    expect(block({})).toBeUndefined();
    expect(block(holding('mitt'))).toBeLessThan(0);
  });

  test('the frying pan answers a big blow, and only a big one, with a critical hit', () => {
    const isPoised = (intent) => play(duel(intent, holding('pan')), 'defend').hero.ambush;
    expect([isPoised('critical'), isPoised('stab')]).toEqual([true, false]);
  });

  test('loaded dice always roll their best, and never a lucky critical hit', () => {
    const blows = seeds(30).map((seed) => play(duel('stab', holding('dice'), {}, seed), 'light'));
    expect(new Set(blows.map(({ find }) => find('attacked').damage))).toEqual(new Set([9]));
  });

  test('the trumpet makes Heavy Attack free against an opening', () => {
    const after = (intent) => play(duel(intent, holding('trumpet')), 'heavy').hero.mp;
    expect([after('gloat'), after('stab')]).toEqual([6, 3]);
  });

  test('the egg hatches once, and is then gone', () => {
    const hatched = play(duel('stab', holding('egg', { hp: 1, spare: 25 })), 'light');
    expect(hatched).toMatchObject({ stage: 'fight', hero: { hp: 25, spare: 0, rewards: [] } });
  });

  test('the rooster can take all of a victory’s rest, but no more', () => {
    const { run, random } = duel('guard', holding('rooster', { hp: 2 }), { hp: 1 });
    const lumpy = { run: { ...run, climb: { ...run.climb, rank: 6 } }, random };
    expect(play(lumpy, 'heavy')).toMatchObject({ stage: 'reward', hero: { hp: 2 } });
  });

  test('silent socks open every fight with a critical hit', () => {
    const { enemy } = climb().run;
    const state = standing({}, { stage: 'meeting', enemy }, holding('socks'));
    expect(play(state, 'fight').hero.ambush).toBe(true);
  });

  test('the cactus and a spiky elite hurt, but never take the last HP', () => {
    const swing = (hp) =>
      play(duel('guard', holding('cactus', { hp }), { trait: 'spiky' }), 'heavy');
    const cost = boonOf('cactus').strain + balance2.traits.spiky.spikes;
    expect([swing(20).hero.hp, swing(2).hero.hp]).toEqual([20 - cost, 1]);
  });

  test('a potion through the fizzy straw can win a fight', () => {
    expect(play(duel('stab', holding('fizz', { hp: 9 }), { hp: 5 }), 'heal').stage).toBe('reward');
  });

  test.each([
    ['teddy', 'defend', 'defendHp'],
    ['biscuit', 'special', 'specialHp'],
  ])('%s heals on %s', (reward, action, perk) => {
    expect(play(duel('guard', holding(reward, { hp: 9 })), action).hero.hp).toBe(
      9 + boonOf(reward)[perk],
    );
  });

  test.each([
    ['badger', { hp: 10 }, {}, boonOf('badger').rage],
    ['badger', {}, {}, 0],
    ['keyring', {}, { keys: ['goblin', 'vampire'] }, 2],
    ['jug', { potions: 5 }, {}, 3],
  ])('%s with %j %j adds its damage', (reward, hero, run, extra) => {
    expect(rules.view(standing({}, run, holding(reward, hero))).gear.damage.min).toBe(5 + extra);
  });

  test('the firework adds to a critical hit', () => {
    const { find } = play(duel('stab', holding('firework', { ambush: true })), 'light');
    const { roll, critical } = partsOf(find('attacked'));
    expect(critical).toBeGreaterThan(roll);
  });
});

describe('a reward that can no longer help is not offered', () => {
  const under = (breed) => ({ climb: { ...climb().run.climb, breed } });
  const offers = (reward, more, hero) => {
    const { run } = climb({}, { ...under('espresso'), hour: 5, ...more }, hero);
    return helpfulRewards(tableOf(run.climb), run).includes(reward);
  };

  test.each([
    ['blanket', { keys: MINIONS }, {}],
    ['soup', { keys: MINIONS }, {}],
    ['honey', { keys: MINIONS }, { potions: 0 }],
    ['fizz', { keys: MINIONS }, { potions: 0 }],
    ['jug', { keys: MINIONS }, { potions: 0 }],
    ['mitt', under('mocha'), {}],
    ['clover', {}, { rewards: ['dice'] }],
    ['firework', {}, { rewards: ['dice'] }],
    ['rooster', { hour: 0 }, {}],
    ['glass', {}, { hp: 25, maxHp: 25 }],
  ])('%s, with %j %j', (reward, run, hero) => {
    expect([offers(reward, {}, {}), offers(reward, run, hero)]).toEqual([true, false]);
  });
});

test('the Dragons favour different blows', () => {
  const share = (trait) => {
    const { actions } = rules.view(duel('claw', {}, { kind: 'dragon', trait }));
    return actions[1].deals.max / actions[0].deals.max;
  };
  expect(share('frappe')).toBeGreaterThan(share('espresso'));
  expect(share('espresso')).toBeGreaterThan(share('mocha'));
});
