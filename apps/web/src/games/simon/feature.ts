import type { GameLook } from '../../kit/game-screen.ts';

export const simon: GameLook = {
  screen: () => import(/* webpackChunkName: "simon" */ './screen.tsx'),
  pictures: () => import(/* webpackChunkName: "pictures" */ './picture.tsx'),
  show: () => import('./show.tsx'),
};
