import type { GameLook } from '../../kit/game-screen.ts';

export const spell: GameLook = {
  screen: () => import(/* webpackChunkName: "spell" */ './screen.tsx'),
  pictures: () => import(/* webpackChunkName: "pictures" */ './picture.tsx'),
  show: () => import('./show.tsx'),
};
