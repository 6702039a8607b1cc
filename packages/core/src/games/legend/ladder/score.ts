import { percent } from '../blow.ts';
import { minionsBeaten } from '../tally.ts';
import type { Climb, Run } from '../types.ts';

// An hour is worth more than a minion, so that grinding does not pay.
const POINTS = { minion: 20, elite: 60, key: 100, dragon: 500, hp: 2, hour: 40 };
const DAWN = 20;
const PER_RANK = 10;
const DIFFICULTY = { easy: 50, normal: 100, hard: 125 };

export function scoreOf(run: Run, { rank, elites }: Climb): number {
  const deeds =
    minionsBeaten(run) * POINTS.minion + elites * POINTS.elite + run.keys.length * POINTS.key;
  const triumph =
    POINTS.dragon + run.hero.hp * POINTS.hp + Math.max(0, DAWN - run.hour) * POINTS.hour;
  const points = deeds + (run.stage === 'won' ? triumph : 0);
  return percent(percent(points, 100 + PER_RANK * (rank - 1)), DIFFICULTY[run.difficulty]);
}
