import fc from 'fast-check';
import { expect, test } from 'vitest';
import { statistics } from '../../src/tasks.ts';
import { arrive, choicesOf, flakyStore, frameOf, pageOf, screenOf, testHost } from '../host.ts';
import { figuresOf, gameAt, gamesOf, newModel } from './model.ts';
import { steps, wait } from './steps.ts';

const SUBTITLES = {
  lesson: 'lesson.progress.named',
  daily: 'play.daily',
  borrowed: 'play.daily.borrowed',
};

async function compare(model, { flow, host }) {
  const game = gameAt(model);
  expect(pageOf(flow)).toBe(game ? 'play' : model.place);
  expect(flow.getSnapshot().muted).toBe(model.muted);
  if (game) {
    const { status, view } = frameOf(flow);
    const { subtitle } = screenOf(flow);
    expect([subtitle?.id, subtitle?.values?.number]).toEqual([SUBTITLES[game.kind], game.number]);
    expect(status).toBe({ true: 'won', false: 'lost' }[game.won] ?? 'playing');
    const misses = view.guesses.filter(({ hit }) => !hit);
    expect([view.maxLives, misses.length]).toEqual([game.lives, game.misses]);
  }
  if (model.place === 'menu') {
    expect(choicesOf(flow).includes('continue')).toBe(model.recent.length > 0);
  }
  if (model.place === 'lesson-done') {
    const missed = gamesOf(model, 'lesson').flatMap(({ won, word }) => (won ? [] : word));
    const shown = screenOf(flow).blocks[1]?.rows.map(([{ values }]) => values.text) ?? [];
    expect(shown.sort()).toEqual(missed.sort());
  }
  if (!model.isStoreFailing) {
    expect((await statistics(host)).games.hangman).toMatchObject(figuresOf(model));
  }
}

/** A browser makes a new entry for a new place, and drops those ahead of it. */
function noteHistory(model, { flow }) {
  if (model.history[model.index]?.place === model.place) return;
  const entry = { place: model.place, trail: flow.getSnapshot().trail };
  model.history = [...model.history.slice(0, ++model.index), entry];
}

test('place, results, streaks and settings never depend on the route taken', async () => {
  const taken = new Set();
  // Steps that get on with a lesson come more often, so that some walks reach its end.
  const names = [...Object.keys(steps), ...Array(3).fill(['win', 'giveUp', 'nextWord']).flat()];
  const commands = names.map((name) =>
    fc.constant({
      check: (model) => Boolean(steps[name][0](model)),
      async run(model, real) {
        await wait(real.host, 1000);
        await steps[name][1](model, real);
        await compare(model, real);
        noteHistory(model, real);
        taken.add(name).add(model.place);
      },
      toString: () => name,
    }),
  );
  async function setUp() {
    const host = testHost({ medium: 'web', store: flakyStore() });
    return { model: newModel(), real: { host, flow: await arrive(host), links: [] } };
  }
  await fc.assert(
    fc.asyncProperty(fc.commands(commands, { maxCommands: 120, size: 'max' }), (walk) =>
      fc.asyncModelRun(setUp, walk),
    ),
    { seed: 1, numRuns: 40 },
  );
  expect([...taken]).toEqual(expect.arrayContaining([...Object.keys(steps), 'lesson-done']));
}, 60_000);
