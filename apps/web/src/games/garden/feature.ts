import type { GameLook } from '../../kit/game-screen.ts';

export const garden: GameLook = {
  screen: () => import(/* webpackChunkName: "garden" */ './screen.tsx'),
  pictures: () => import(/* webpackChunkName: "pictures" */ './picture.tsx'),
  show: () => import('./show.tsx'),
};
