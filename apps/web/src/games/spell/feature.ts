import type { Feature } from '../../kit/feature.ts';
import type { GameLook } from '../../kit/game-screen.ts';

const meadow = () => import(/* webpackChunkName: "meadow" */ './meadow/sheet.tsx');

export const spell: GameLook & Feature<'spell'> = {
  screen: () => import(/* webpackChunkName: "spell" */ './screen.tsx'),
  pictures: () => import(/* webpackChunkName: "pictures" */ './picture.tsx'),
  show: () => import('./show.tsx'),
  blocks: { meadow: async () => (await meadow()).Scene },
  sheets: { meadow: async () => (await meadow()).MeadowSheet },
};
