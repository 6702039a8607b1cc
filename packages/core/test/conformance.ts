import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runJob } from '../src/engine/coach/jobs.ts';
import { simulate } from '../src/engine/coach/simulate.ts';
import type { Game } from '../src/engine/game.ts';
import { startMatch } from '../src/match/match.ts';
import { turnsOf, verify } from '../src/engine/replay.ts';
import { gameCode, openCode } from '../src/engine/share.ts';
import { isRefusal } from '../src/base/refusal.ts';
import { content, testHost } from './host.ts';
import { leaves, withLeaf } from './leaves.ts';
import { playRandomly, variations } from './random-play.ts';
import { turnsThatTell } from './secrets.ts';

const throughJson = (data) => JSON.parse(JSON.stringify(data));
const matchAt = (position) => startMatch(position, { ...testHost(), save: async ({ id }) => id });

function freeze(data) {
  if (typeof data === 'object' && data !== null) Object.values(Object.freeze(data)).forEach(freeze);
  return data;
}

/** What every game must do, whatever it is about. */
export function conformance(game: Game) {
  describe.each(variations(game))(`${game.id} %j`, (options) => {
    const played = ['one', 'two'].map((seed) => {
      let result;
      return () => (result ??= playRandomly(game, options, seed));
    });
    const eachGame = (check) => async () => {
      for (const get of played) await check(await get());
    };

    test(
      'random moves are all accepted, and finish the game',
      eachGame(({ end, frames }) => {
        expect(frames.filter((frame) => frame.refused)).toEqual([]);
        expect(end.record.ending).toBeDefined();
        expect(frames.at(-1).conclusion).not.toEqual([]);
      }),
    );

    test(
      'saving and loading after every move changes nothing',
      eachGame(async ({ saves, end }) => {
        // A save may run when the game has moved on, so the states are those of the same turn.
        const states = new Map(saves.map(({ turn, state }) => [turn, state]));
        for (const { record } of saves) {
          const loaded = await verify(throughJson(record));
          expect(throughJson(loaded.record)).toEqual(throughJson(record));
          if (states.has(loaded.turn)) expect(loaded.state).toEqual(states.get(loaded.turn));
        }
        expect(states.size).toBeGreaterThanOrEqual(end.turn / 2);
        expect(states.get(end.turn)).toEqual(end.state);
      }),
    );

    test(
      'a replay shows what live play showed',
      eachGame(({ end, frames }) => {
        const turns = turnsOf(end.game, throughJson(end.record));
        expect(turns.map(({ after, events }) => [after, events])).toEqual(
          frames.slice(1).map(({ view, events }) => [view, events]),
        );
      }),
    );

    test(
      'state is plain whole-number data that no move alters',
      eachGame(({ end }) => {
        let state = end.rules.start(freeze(throughJson(end.record.setup)));
        for (const { at, move } of end.record.moves) {
          state = end.rules.step(freeze(throughJson(state)), move, at).state;
          const numbers = leaves(state).filter(({ value }) => typeof value === 'number');
          expect(numbers.filter(({ value }) => !Number.isSafeInteger(value))).toEqual([]);
        }
        expect(throughJson(state)).toEqual(throughJson(end.state));
      }),
    );

    test('views hide secrets: different deals look the same, move after move', async () => {
      expect(await turnsThatTell(game, options)).toEqual([]);
    });

    test(
      'every listed move can be typed',
      eachGame(({ end, frames }) => {
        for (const { view, moves } of frames) {
          for (const { move, typed } of moves)
            expect(end.game.parse(typed, view)).toEqual({ moves: [move] });
        }
      }),
    );

    test(
      'resigning loses',
      eachGame(async ({ opening }) => {
        const { match, current } = matchAt(opening);
        await match.settled();
        await match.resign();
        expect(match.getSnapshot().status).toBe('lost');
        expect((await verify(throughJson(current().record))).record.ending.won).toBe(false);
      }),
    );

    test(
      'a code carries the whole game',
      eachGame(async ({ end, opening }) => {
        expect((await openCode(gameCode('game', end))).position.state).toEqual(end.state);
        expect((await openCode(gameCode('challenge', end))).position.state).toEqual(opening.state);
      }),
    );
  });

  describe(game.id, () => {
    test('a seed always deals the same game, and seeds differ', async () => {
      const setup = async (seed) =>
        JSON.stringify((await playRandomly(game, {}, seed)).end.record.setup);
      expect(await setup('7')).toBe(await setup('7'));
      expect(new Set(await Promise.all(['1', '2', '3', '4', '5'].map(setup))).size).toBeGreaterThan(
        1,
      );
    });

    test('the check for secrets notices a view that gives its deal away after a move', async () => {
      const rules = game.rules.at(-1);
      const leaky = {
        ...rules,
        start: (setup) => ({ inner: rules.start(setup), setup }),
        step({ inner, setup }, move, at) {
          return { state: { inner: rules.step(inner, move, at).state, setup, leak: setup } };
        },
        view: ({ inner, leak }) => ({ ...rules.view(inner), leak }),
        outcome: ({ inner }) => rules.outcome(inner),
        wakeAt: ({ inner }) => rules.wakeAt?.(inner),
      };
      expect((await turnsThatTell({ ...game, rules: [leaky] }, {}))[0]).toBe(1);
    });

    test('a refused line changes nothing', async () => {
      const { opening } = await playRandomly(game, {}, 'one');
      let refusals = 0;
      const line = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ maxLength: 4 }));
      await fc.assert(
        fc.asyncProperty(line, async (typed) => {
          const { match, current } = matchAt(opening);
          await match.type(typed);
          if (!match.getSnapshot().refused) return;
          refusals++;
          expect(current()).toEqual(opening);
        }),
        { seed: 1, numRuns: 200 },
      );
      expect(refusals).toBeGreaterThan(0);
    });

    test.each(
      variations(game)
        .filter((options) => 'mode' in options)
        .concat({}),
    )(
      'a damaged record is refused or is another sound game, and never crashes %j',
      async (options) => {
        const { record } = (await playRandomly(game, options, 'one')).end;
        const short = { ...record, moves: record.moves.slice(0, 6), ending: undefined };
        const places = leaves(throughJson(short))
          .flatMap(({ path }) => [path, path.slice(0, -1)])
          .filter((path) => path.length > 0);
        const junk = fc.oneof(
          fc.jsonValue({ maxDepth: 1 }),
          fc.integer({ min: -2, max: 40 }),
          fc.constantFrom('', [], 1e9, undefined),
        );
        let refusals = 0;
        await fc.assert(
          fc.asyncProperty(fc.constantFrom(...places), junk, async (path, value) => {
            const result = await verify(withLeaf(short, path, value));
            if (isRefusal(result)) refusals++;
            else await matchAt(result).match.resign();
          }),
          { seed: 2, numRuns: 300 },
        );
        expect(refusals).toBeGreaterThan(100);
      },
    );

    test('the best bot wins more often than the random one', async () => {
      const wins = async (policy) =>
        (await simulate({ game: game.id, options: {}, policy, games: 12, lang: 'en', content }))
          .won;
      expect(await wins('best')).toBeGreaterThan(await wins('random'));
    });

    if (game.hasHint) {
      test('a hint is a move that the rules accept', async () => {
        const { opening } = await playRandomly(game, {}, 'one');
        const view = throughJson(opening.rules.view(opening.state));
        const { move, why } = await runJob({ kind: 'hint', game: game.id, view }, content);
        expect(isRefusal(opening.rules.step(opening.state, move, 0))).toBe(false);
        expect(why).not.toEqual([]);
      });
    }
  });
}
