import { describe, expect, test } from 'vitest';
import { simulate } from '../../engine/coach/simulate.ts';
import { seeded } from '../../base/random.ts';
import { game } from './game.ts';
import { ACTIONS, MINIONS } from './names.ts';
import { duel, play, rules, start } from './test/stage.ts';

const [coach, simulation] = [await game.coach(), await game.simulation()];

describe('hints', () => {
  test.each([
    [
      'light',
      'finish',
      duel('knight', 'dragon', 'breath', { hero: { hp: 3, mp: 0 }, enemy: { hp: 2 } }),
    ],
    ['defend', 'block', duel('wizard', 'skeleton', 'smash', { hero: { hp: 20, potions: 0 } })],
    ['special', 'knight', duel('knight', 'dragon', 'breath', { hero: { hp: 5, potions: 0 } })],
    ['special', 'assassin', duel('assassin', 'dragon', 'breath', { hero: { hp: 5, potions: 0 } })],
    ['heal', 'calm', duel('knight', 'dragon', 'guard', { hero: { hp: 8 } })],
    ['heavy', 'open', duel('knight', 'skeleton', 'windup')],
    ['castle', 'castle', start('knight', 0, { keys: MINIONS, stage: 'clear', enemy: null })],
  ])('%s, because of “%s”', async (type, reason, state) => {
    const hint = await coach.hint(rules.view(state));
    expect([hint.move, hint.why[1].id]).toEqual([{ type }, `legend.why.${reason}`]);
  });
});

describe('review', () => {
  function judge(state, type) {
    const after = rules.view(play(state, type).state);
    return coach.judge({ before: rules.view(state), move: { type }, after });
  }

  test('walking into a fatal blow is set beside the block that was wanted', () => {
    const state = duel('wizard', 'skeleton', 'smash', { hero: { hp: 20, potions: 0 } });
    const judgement = judge(state, 'light');
    expect(judgement).toMatchObject({ best: { type: 'defend' }, result: 0 });
    expect(judgement.playedOdds).toBeLessThan(judgement.bestOdds / 4);
    expect(judgement.share).toBeLessThan(0.1);
    expect(judge(state, 'defend').share).toBe(1);
  });

  test('the odds are given as estimates, and never as certain', () => {
    const { lines, result } = judge(
      duel('knight', 'dragon', 'claw', { enemy: { hp: 1 } }),
      'light',
    );
    expect([lines[0].values.odds, result]).toEqual([99, 1]);
    expect(coach.remarks([])).toEqual([{ id: 'legend.review.estimates' }]);
  });
});

describe('bots', () => {
  // The full table takes 2,000 runs a hero; these few catch a broken rule or bot.
  test.each([
    ['random', 60, 0, 0.05],
    ['always-heavy', 30, 0, 0.15],
    ['sensible', 150, 0.35, 0.6],
    ['best', 60, 0.75, 0.97],
  ])('%s wins its share', { timeout: 120_000 }, async (policy, games, least, most) => {
    const { won } = await simulate({ game: 'legend', options: {}, policy, games, lang: 'en' });
    expect(won / games).toBeGreaterThanOrEqual(least);
    expect(won / games).toBeLessThanOrEqual(most);
  });

  test.each(ACTIONS)('best-without-%s never plays it', async (banned) => {
    const bot = await simulation.policies[`best-without-${banned}`]();
    const random = seeded(banned);
    for (let state = start(); !rules.outcome(state);) {
      const view = rules.view(state);
      const move = bot(view, random);
      expect(move.type).not.toBe(banned);
      state = play(state, move).state;
    }
  });
});
