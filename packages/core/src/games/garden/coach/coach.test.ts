import { describe, expect, test } from 'vitest';
import { seeded } from '../../../base/random.ts';
import { grassOf, tileAt } from '../lawn.ts';
import { pictureOf } from '../picture.ts';
import { rules } from '../rules.ts';
import { everyLayout } from '../test/checker.ts';
import { dealt, flag, play, range, step } from '../test/play.ts';
import { coach } from './coach.ts';
import { hint } from './hint.ts';

const sniff = (...layout: string[]) => play({ mode: 'sniff', lives: 3, layout });
const reasons = (state) => hint(rules.view(state))!.why.map(({ id }) => id.split('hint.')[1]);
const judge = (state, move) =>
  coach.judge({ before: rules.view(state), move, after: rules.view(play(state, move)) });

describe('hints', { timeout: 60_000 }, () => {
  test.each(['easy', 'normal', 'hard'])(
    'are sound wherever a player wanders on %s',
    async (level) => {
      for (const seed of range(8)) {
        const setup = await dealt('sniff', level, seed);
        const random = seeded(String(seed));
        let state = play(setup);
        while (!rules.outcome(state)) {
          const view = rules.view(state);
          const { move, poos } = hint(view)!;
          expect(tileAt(setup.layout, move)).toBe('.');
          expect(poos.map((poo) => tileAt(setup.layout, poo))).toEqual(poos.map(() => 'x'));
          const lucky = grassOf(view).filter((square) => tileAt(setup.layout, square) === '.');
          state = play(state, random.below(4) ? move : { type: 'step', ...random.pick(lucky) });
        }
      }
    },
  );

  test.each(['easy', 'normal', 'hard'])(
    'light every tile and row that they name on %s',
    async (level) => {
      for (const seed of range(4)) {
        let state = play(await dealt('sniff', level, seed));
        while (!rules.outcome(state)) {
          const view = rules.view(state);
          const advice = hint(view)!;
          const lawn = pictureOf({ view, hint: advice });
          for (const { id, values } of advice.why.flatMap((line) => line.values?.squares ?? line)) {
            const { row, column, aRow, aColumn, bRow, bColumn } = values;
            const named = [
              ...(id.endsWith('-row') ? lawn[row - 1] : [lawn[row - 1][column - 1]]),
              ...(aRow ? [lawn[aRow - 1][aColumn - 1]] : []),
              ...(bRow ? [lawn[bRow - 1][bColumn - 1]] : []),
            ];
            expect(
              named.filter((tile) => !tile.hint),
              id,
            ).toEqual([]);
          }
          state = play(state, advice.move);
        }
      }
    },
  );

  test('name the number that already touches its poo', () => {
    const { move, why } = hint(rules.view(play(sniff('xo.', '...', '..x'), step(1, 1))))!;
    expect(move).toEqual(step(2, 1));
    expect(why[1]).toMatchObject({ id: 'garden.hint.full', values: { a: 1, aRow: 1, aColumn: 2 } });
  });

  test('say why a poo that nobody has seen must be there, and mark it on the lawn', () => {
    const state = sniff('oo.', 'ox.', '...', 'x.x');
    expect(reasons(state)).toEqual(['step', 'tight', 'full']);
    const view = rules.view(state);
    const marks = pictureOf({ view, hint: hint(view) }).map((row) => row.map((tile) => tile.hint));
    expect(marks[0][0]).toBe('clue');
    expect(marks[1][1]).toBe('poo');
    expect(marks[0][2]).toBe('step');
  });

  test('weigh two numbers when one will not do', () => {
    expect(reasons(sniff('oo..', 'x...', '....', '...x'))).toEqual(['step', 'pair.clean']);
  });

  test('skip what the player has already flagged', () => {
    expect(reasons(play(sniff('oo.', 'ox.', '...', 'x.x'), flag(2, 2)))).toEqual(['step', 'full']);
  });

  test('pay no heed to a wrong flag', () => {
    const state = sniff('oo.', 'ox.', '...', 'x.x');
    expect(hint(rules.view(play(state, flag(3, 1))))).toEqual(hint(rules.view(state)));
  });

  test('do not claim a proof where there is none', () => {
    expect(reasons(sniff('o.', 'ox'))).toEqual(['step', 'safest']);
  });
});

describe('the review', () => {
  test('gives a fresh classic garden 5 chances in 8, and less for leaving a hopeful row', async () => {
    const setup = await dealt('classic', 'normal', 1);
    const row = setup.layout.indexOf('........') + 1;
    expect(judge(play(setup), step(row, 1)).playedOdds).toBeCloseTo(5 / 8, 12);

    const dirty = setup.layout.findIndex((tiles) => tiles.startsWith('x')) + 1;
    const stubborn = judge(play(setup, step(dirty, 1), step(row, 1)), step(dirty, 2));
    expect(stubborn.best).toEqual(step(row, 2));
    expect(stubborn.playedOdds).toBeLessThan(stubborn.bestOdds);
  });

  test('gives the classic odds that playing out every layout gives', () => {
    const setup = { mode: 'classic', lives: 3, layout: ['x..', '...', '.x.', 'x.x', '..x'] };
    const opening = [step(1, 1), step(3, 1)];
    const state = play(setup, ...opening);
    const layouts = everyLayout(state.tiles, 5);
    for (const move of [step(1, 2), step(3, 3), step(5, 1)]) {
      const won = layouts.filter((layout) => {
        let game = play({ ...setup, layout }, ...opening, move);
        while (!rules.outcome(game)) game = play(game, hint(rules.view(game))!.move);
        return rules.view(game).ending === 'crossed';
      });
      expect(judge(state, move).playedOdds).toBeCloseTo(won.length / layouts.length, 12);
    }
  });

  test('sets a Sniff guess beside a safe step, with a map of the grass', () => {
    const judgement = judge(sniff('oo.', 'ox.', '...', 'x.x'), step(2, 2));
    expect(judgement).toMatchObject({ best: step(1, 3), bestOdds: 1, playedOdds: 0, result: 0 });
    expect(judgement.map.slice(0, 2)).toEqual([
      [null, null, 0],
      [null, 1, 0],
    ]);
  });

  test('passes over flags', () => {
    expect(judge(sniff('o.', 'ox'), flag(1, 2))).toBeUndefined();
  });
});
