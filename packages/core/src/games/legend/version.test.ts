import { readdirSync, readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, onTestFinished, test } from 'vitest';
import { runJob } from '../../engine/coach/jobs.ts';
import { verify } from '../../engine/replay.ts';
import { atVersion, versionCount } from '../../engine/version.ts';
import { balance1 } from './balance.ts';
import { game } from './game.ts';
import { start } from './test/stage.ts';
import { classic } from './version.ts';

const folder = new URL('../../../test/golden/games/', import.meta.url);
const goldens = readdirSync(folder)
  .filter((name) => name.startsWith('legend-'))
  .map((name) => JSON.parse(readFileSync(new URL(name, folder), 'utf8')));

/** Follows the recipe in docs/games/legend.md, and gives the new version's number. */
function addReward(): number {
  const rewards = { ...balance1.rewards, wand: { boon: { damage: 50 } } };
  game.laterVersions.push(async () => classic({ ...balance1, rewards }));
  onTestFinished(() => void game.laterVersions.pop());
  return versionCount(game);
}

test('a new reward damages no golden run', async () => {
  addReward();
  for (const { record, view } of goldens) {
    const { rules, state } = await verify(record);
    expect(rules.view(state)).toMatchObject(view);
  }
});

test('a reward is known to its own version and its coach, and to no other', async () => {
  const number = addReward();
  const move = { type: 'take', reward: 'wand' };
  const later = await atVersion(game, number);
  expect([v.is(later.schemas.move, move), v.is(game.schemas.move, move)]).toEqual([true, false]);

  const state = start('knight', 0, { stage: 'reward', enemy: null, offer: ['greatsword', 'wand'] });
  const view = later.rules.at(-1).view(state);
  const hint = async (rules) => (await runJob({ kind: 'hint', game: 'legend', rules, view })).move;
  expect(await hint(number)).toEqual(move);
  expect(await hint(1)).toEqual({ type: 'take', reward: 'greatsword' });
});

test('a record of a version that is not here yet is too new, not damaged', async () => {
  const record = { ...goldens[0].record, rules: versionCount(game) + 1 };
  expect(await verify(record)).toMatchObject({ refused: 'newer' });
});
