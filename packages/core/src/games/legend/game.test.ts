import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seeded } from '../../base/random.ts';
import { isRefusal } from '../../base/refusal.ts';
import { sensible } from './bots/sensible.ts';
import { game } from './game.ts';
import { menuOf } from './menu.ts';
import { HEROES } from './names.ts';
import { attempt, duel, partsOf, play, rules, seeds, start } from './test/stage.ts';

/** Every turn of some whole runs. */
const turns = seeds(15).flatMap((seed) => {
  const random = seeded(`${seed}`);
  const played = [];
  for (let state = start(HEROES[seed % 3], seed); !rules.outcome(state);) {
    const view = rules.view(state);
    const move = random.below(8) ? sensible(view, random) : random.pick(rules.moves(view));
    const after = play(state, move);
    played.push({ state, view, move, after });
    state = after.state;
  }
  return played;
});

describe('what the player is told', () => {
  test('the parts of every blow add up to its damage', () => {
    const blows = turns.flatMap(({ after }) => after.events).filter((event) => 'parts' in event);
    expect(blows.length).toBeGreaterThan(500);
    for (const { parts, damage } of blows) {
      expect(parts.reduce((sum, [, amount]) => sum + amount, 0)).toBe(damage);
    }
  });

  test('the enemy does what it showed, within the damage that it showed', () => {
    for (const { view, after } of turns.filter(({ after }) => after.find('struck'))) {
      expect(after.find('struck').tactic).toBe(view.enemy.intent);
      expect(after.find('struck').damage).toBeLessThanOrEqual(view.threat.damage.max);
    }
  });

  test('an attack lands within its forecast, or above it by a lucky critical hit', () => {
    for (const { view, move, after } of turns.filter(({ after }) => after.find('attacked'))) {
      const { deals } = view.actions.find(({ action }) => action === move.type);
      const blow = after.find('attacked');
      expect(blow.damage).toBeGreaterThanOrEqual(deals.min);
      if (view.hero.ambush || !partsOf(blow).critical)
        expect(blow.damage).toBeLessThanOrEqual(deals.max);
    }
  });

  test('a view says nothing about the rolls to come', () => {
    for (const { state, view } of turns.slice(0, 100)) {
      expect(rules.view({ ...state, random: seeded('other').state() })).toEqual(view);
    }
  });

  test('a choice on the menu is blocked exactly when the rules refuse it', () => {
    for (const { state, view } of turns.slice(0, 300)) {
      for (const { move, blocked = false } of menuOf(view)) {
        expect(isRefusal(attempt(state, move))).toBe(blocked);
      }
    }
  });
});

describe('typed moves', () => {
  const town = rules.view(start('knight', 0, { spot: 'bridge' }));
  const fight = rules.view(duel('knight', 'goblin', 'stab', { hero: { mp: 0 } }));
  const reward = rules.view(start('knight', 0, { stage: 'reward', offer: ['pie', 'ring'] }));

  test.each([
    ['  FIGHT ', town, { type: 'fight' }],
    ['move Café', town, { type: 'move', spot: 'cafe' }],
    ['go to the well', town, { type: 'move', spot: 'well' }],
    ['market', town, { type: 'move', spot: 'market' }],
    ['move castle', town, { type: 'castle' }],
    ['Heavy attack', fight, { type: 'heavy' }],
    ['3', fight, { type: 'defend' }],
    ['take 2', reward, { type: 'take', reward: 'ring' }],
    ['pie', reward, { type: 'take', reward: 'pie' }],
  ])('%s is understood', (line, view, move) => {
    expect(game.parse(line, view)).toEqual({ moves: [move] });
  });

  test.each(['', 'move', 'move moon', 'resign', 'constructor'])('“%s” lists the moves', (line) => {
    const moves = ['light', 'defend'];
    expect(game.parse(line, fight)).toMatchObject({
      refused: 'unknown',
      message: { values: { moves } },
    });
  });

  test.each(['0', '9'])('“%s” gives the range of the menu', (line) => {
    expect(game.parse(line, fight)).toEqual({
      refused: 'unknown',
      message: { id: 'legend.refused.number', values: { last: 5 } },
    });
  });

  test('no line breaks the parser', () => {
    const parses = (line: string) => Object.keys(game.parse(line, town))[0];
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (line) =>
        ['moves', 'refused'].includes(parses(line)),
      ),
      { seed: 1 },
    );
  });
});

test('a deal without a hero picks one, and naming one changes nothing else', async () => {
  const deal = async (seed, options) =>
    (await game.deal({ options, random: seeded(`${seed}`) })).setup;
  const dealt = await Promise.all(seeds(20).map((seed) => deal(seed, {})));
  expect(new Set(dealt.map(({ hero }) => hero))).toEqual(new Set(HEROES));
  expect(await deal(0, { hero: 'wizard' })).toEqual({ ...dealt[0], hero: 'wizard' });
});
