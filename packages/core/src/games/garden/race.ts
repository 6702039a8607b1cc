import { accuracyOf, type Race } from '../../engine/race.ts';
import { countOf, isAmong, squaresOf, widthOf, withTile } from './lawn.ts';
import type { GardenMove, GardenSetup, GardenView } from './types.ts';

function conceal({ clearRow, ...view }: GardenView): GardenView {
  const unfound = squaresOf(view.tiles, 'x').filter((square) => !isAmong(view.steps, square));
  return {
    ...view,
    tiles: unfound.reduce((grid, square) => withTile(grid, square, '.'), view.tiles),
  };
}

export const race: Race<GardenSetup, GardenMove, GardenView> = {
  rounds: 3,

  standing(view) {
    const { tiles, ending, lives, poosFound } = conceal(view);
    const possible = tiles.filter((row) => !row.includes('x'));
    const crossed = Math.max(0, ...possible.map((row) => row.length - countOf([row], '.')));
    const progress = crossed / widthOf(tiles);
    const spare = lives / (lives + poosFound);
    return { progress, accuracy: accuracyOf(ending === 'crossed', progress, spare) };
  },

  conceal,
};
