import type { Race } from '../../engine/race.ts';
import { MAX_WORDS } from './schemas.ts';
import { show } from './show.ts';
import type { Move, Setup, Standing, View } from './types.ts';

const WORTH: Partial<Record<Standing, number>> = { star: 1, mended: 0.5 };

export const race: Race<Setup, Move, View> = {
  rounds: 1,
  show,
  wordsARound: MAX_WORDS,
  hasNoLosers: true,
  party: [
    { options: { level: 'jumble' }, seconds: 90 },
    { options: { level: 'look', difficulty: 'hard' }, seconds: 75 },
  ],
  seconds: ({ total }) => 20 + 20 * total,
  par: () => 0.87,
  slips: ({ standings, total }) =>
    standings.filter((standing) => /again|mended|missed/.test(standing)).length / total,

  standing: ({ done, total, standings }) => ({
    progress: done / total,
    accuracy: standings.reduce((sum, standing) => sum + (WORTH[standing] ?? 0), 0) / total,
  }),
};
