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

  standing: ({ done, total, standings }) => ({
    progress: done / total,
    accuracy: standings.reduce((sum, standing) => sum + (WORTH[standing] ?? 0), 0) / total,
  }),
};
