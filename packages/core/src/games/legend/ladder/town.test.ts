import { describe, expect, test } from 'vitest';
import { isRefusal } from '../../../base/refusal.ts';
import { sensible } from '../bots/sensible.ts';
import { menuOf } from '../menu.ts';
import { HEROES, MINIONS, TOP_RANK } from '../names.ts';
import { idsOf } from '../rows.ts';
import { attempt, climb, duel, play, rules, standing, tableOf, turnsOf } from '../test/climb.ts';
import { seeds } from '../test/stage.ts';
import { balance2 } from './balance.ts';
import { DAILY_TWISTS, RANK_TWISTS } from './twists.ts';

const turns = seeds(20).flatMap((seed) =>
  turnsOf(sensible, { hero: HEROES[seed % 3], seed, layout: seed, rank: 1 + (seed % TOP_RANK) }),
);

describe('the town', () => {
  const runs = seeds(60).map((layout) => climb({ layout, rank: layout % 2 ? 1 : TOP_RANK }).run);

  test('is nine of fifteen spots, laid out anew, under any of three Dragons', () => {
    const layouts = runs.map(({ town }) => idsOf(town));
    expect(new Set(layouts.map(({ length }) => length))).toEqual(new Set([9]));
    expect(new Set(layouts.flat()).size).toBe(15);
    expect(new Set(layouts.map(String)).size).toBe(runs.length);
    expect(new Set(runs.map(({ climb }) => climb.breed)).size).toBe(3);
  });

  test('has roads that run both ways, and reach every spot', () => {
    for (const { town, spot } of runs) {
      const reached = new Set([spot]);
      for (const from of reached) {
        for (const to of town[from].roads) {
          expect(town[to].roads).toContain(from);
          reached.add(to);
        }
      }
      expect(reached.size).toBe(9);
    }
  });

  test('always has a minion for each missing key, and the one on the map is the one that is met', () => {
    for (const { view, move, after } of turns.filter(({ move }) => move.type === 'move')) {
      const kinds = Object.values(after.town).map(({ waiting }) => waiting.kind);
      expect([...kinds, ...after.keys]).toEqual(expect.arrayContaining([...MINIONS]));
      if (after.enemy) expect(after.enemy.kind).toBe(view.town[move.spot].waiting.kind);
    }
  });

  test('a choice on the menu is blocked exactly when the rules refuse it', () => {
    for (const { state, view } of turns.filter(({ view }) => view.stage !== 'fight')) {
      for (const { move, blocked = false } of menuOf(view)) {
        expect(isRefusal(attempt(state, move))).toBe(blocked);
      }
    }
  });
});

describe('an elite', () => {
  test('is never the first minion of a run', () => {
    const firsts = seeds(40).map((seed) => climb({ seed, rank: TOP_RANK }).run.enemy.trait);
    expect(new Set(firsts)).toEqual(new Set([undefined]));
  });

  test('never has another for a neighbour, so there is always a way round', () => {
    const elites = turns.flatMap(({ after: { town } }) =>
      Object.values(town)
        .filter(({ waiting }) => waiting?.trait)
        .map(({ roads }) => roads.filter((near) => town[near].waiting?.trait)),
    );
    expect(elites.length).toBeGreaterThan(0);
    expect(elites.flat()).toEqual([]);
  });

  test('is seen before the fight, and still waits when the hero comes back', () => {
    const waiting = { kind: 'vampire', met: true, trait: 'spiky' };
    const away = play(standing({ waiting }, { stage: 'clear' }), { type: 'move', spot: 'well' });
    const back = play(away.state, { type: 'move', spot: 'bog' });
    expect(back).toMatchObject({ stage: 'meeting', enemy: { kind: 'vampire', trait: 'spiky' } });
  });

  test.each([
    [undefined, 1],
    ['giant', 2],
  ])('with the trait %s, a victory brings %d rewards', (trait, count) => {
    let after = play(duel('guard', {}, { trait, hp: 1 }), 'heavy');
    while (after.stage === 'reward')
      after = play(after.state, { type: 'take', reward: after.offer[0] });
    expect([after.stage, after.hero.rewards.length, after.climb.elites]).toEqual([
      'clear',
      count,
      count - 1,
    ]);
  });
});

describe('an event', () => {
  const at = (encounter, hero = {}) =>
    standing({ encounter, waiting: { kind: 'goblin' } }, { stage: 'event' }, hero);

  test('has two trades, each with a gain and a price', () => {
    const encounters = Object.values(balance2.encounters);
    expect(encounters.map((trades) => idsOf(trades).length)).toEqual(Array(12).fill(2));
    for (const boon of encounters.flatMap(Object.values)) {
      expect(new Set(Object.values(boon).map(Math.sign))).toEqual(new Set([1, -1]));
    }
  });

  test('happens once, and then the minion is met', () => {
    const after = play(at('duck'), 'leave');
    expect([after.stage, after.town.bog.encounter]).toEqual(['meeting', undefined]);
    expect(attempt(after.state, 'leave')).toMatchObject({ refused: 'trade' });
    expect(attempt(at('duck'), 'fight')).toMatchObject({ refused: 'event' });
  });

  test('takes its price, and its perks last', () => {
    const before = at('scone');
    const after = play(before, { type: 'trade', trade: 'pull' });
    expect(after.hero.hp).toBe(before.run.hero.hp + balance2.encounters.scone.pull.hp);
    expect(rules.view(after.state).gear.damage.min).toBe(rules.view(before).gear.damage.min + 1);
  });

  test('can pay in a reward, which is chosen before the minion is met', () => {
    const paid = play(at('bard'), { type: 'trade', trade: 'listen' });
    expect(paid).toMatchObject({ stage: 'reward', hour: 1 });
    expect(play(paid.state, { type: 'take', reward: paid.offer[0] }).stage).toBe('meeting');
  });

  test.each([
    ['chest', 'reach', { hp: 5 }, 'price'],
    ['chest', 'snack', { potions: 0 }, 'price'],
    ['bard', 'sing', { mp: 5, maxMp: 5 }, 'price'],
    ['ghost', 'cocoa', {}, 'needless'],
  ])('%s refuses %s to %j', (encounter, trade, hero, refused) => {
    expect(attempt(at(encounter, hero), { type: 'trade', trade })).toMatchObject({ refused });
  });
});

test('every rank and every daily twist changes the table', () => {
  const climbs = [
    ...RANK_TWISTS.map((_, index) => ({ rank: index + 1 })),
    ...DAILY_TWISTS.map((twist) => ({ rank: 1, twist })),
  ];
  const tables = climbs.map((one) => JSON.stringify(tableOf({ ...one, breed: 'mocha' })));
  expect([RANK_TWISTS.length, new Set(tables).size]).toEqual([TOP_RANK, climbs.length]);
});

test('a win scores more than a loss, sooner more than later, and a high rank more than a low', () => {
  const score = (rank, run) => rules.view(climb({ rank }, { keys: MINIONS, ...run })).score;
  const scores = [
    score(1, { stage: 'lost', hour: 6 }),
    score(1, { stage: 'won', hour: 7, victories: { goblin: 1, skeleton: 0, vampire: 0 } }),
    score(1, { stage: 'won', hour: 6 }),
    score(2, { stage: 'won', hour: 6 }),
  ];
  expect([...new Set(scores)].toSorted((a, b) => a - b)).toEqual(scores);
});
