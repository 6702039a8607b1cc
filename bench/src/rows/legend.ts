import { content } from '@parlour/content';
import { isRefusal, loadGame, runJob } from '@parlour/core';
import { ladderRows } from '../legend-ladder.ts';
import type { Figure, Row } from '../row.ts';

/** Follows the hints through one run, and times each. The first also loads the coach. */
async function timeHints(hero: string, version: number): Promise<number[]> {
  const game = await loadGame('legend');
  const rules = version === 1 ? game.rules[0] : (await game.laterVersions?.[0]?.())?.rules;
  if (!rules) return [];
  let state = rules.start({ hero, difficulty: 'normal', seed: 1, rank: 5, layout: 1 });
  const times: number[] = [];
  while (!rules.outcome(state)) {
    const start = performance.now();
    const view = rules.view(state);
    const hint = await runJob({ kind: 'hint', game: 'legend', rules: version, view }, content);
    times.push(performance.now() - start);
    const step = hint && rules.step(state, hint.move, 0);
    if (!step || isRefusal(step)) throw new Error(`A hint for the ${hero} could not be played.`);
    state = step.state;
  }
  return times;
}

export const rows: Row[] = [
  {
    name: 'legend-hint',
    title: 'Legend: slowest hint',
    unit: ' ms',
    target: { atMost: 200 },
    async measure(): Promise<Figure> {
      const times: number[] = [];
      for (const hero of ['knight', 'assassin', 'wizard']) {
        times.push(...(await timeHints(hero, 1)), ...(await timeHints(hero, 2)));
      }
      return { value: Math.max(...times), detail: `of ${times.length} hints` };
    },
  },
  ...ladderRows,
];
