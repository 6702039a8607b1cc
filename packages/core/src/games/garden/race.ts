import { accuracyOf, type Race } from '../../engine/race.ts';
import { countOf, isAmong, squaresOf, withTile } from './lawn.ts';
import { show } from './show.ts';
import { setting } from './setting.ts';
import type { GardenMove, GardenSetup, GardenView } from './types.ts';

// prettier-ignore
const PAR: Readonly<Record<string, number>> = {
  'classic easy': 0.88, 'classic normal': 0.66, 'classic hard': 0.53,
  'sniff easy': 0.9, 'sniff normal': 0.5, 'sniff hard': 0.4,
};

function conceal({ clearRow, ...view }: GardenView): GardenView {
  const unfound = squaresOf(view.tiles, 'x').filter((square) => !isAmong(view.steps, square));
  return {
    ...view,
    tiles: unfound.reduce((grid, square) => withTile(grid, square, '.'), view.tiles),
  };
}

export const race: Race<GardenSetup, GardenMove, GardenView> = {
  rounds: 3,
  show,
  party: [
    { options: {}, seconds: 45, canBeSet: true },
    { options: { mode: 'sniff', difficulty: 'easy' }, seconds: 90 },
    { options: {}, seconds: 45, canBeSet: true },
  ],
  setting,
  seconds: ({ mode, tiles }) => (mode === 'classic' ? 90 : 3 * tiles.length ** 2 - 12),
  par: ({ mode, difficulty }) => PAR[`${String(mode)} ${String(difficulty)}`] ?? 0.5,
  slips: ({ lives, poosFound }) => poosFound / (lives + poosFound),

  /** The most that the player has cleared of any one row. A poo adds nothing, and takes nothing away. */
  standing(view, start) {
    const { tiles, ending, lives, poosFound } = view.ending ? conceal(view) : view;
    const cleared = tiles.map((row, at) => {
      const toClear = countOf([start.tiles[at] ?? row], '.');
      const uncleared = countOf([row], '.') + countOf([row], 'x');
      return 1 - uncleared / Math.max(1, toClear);
    });
    const progress = Math.max(...cleared);
    const spare = lives / (lives + poosFound);
    return { progress, accuracy: accuracyOf(ending === 'crossed', progress, spare) };
  },

  conceal,
};
