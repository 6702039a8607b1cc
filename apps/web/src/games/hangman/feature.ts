import type { GameLook } from '../../kit/game-screen.ts';

export const hangman: GameLook = {
  screen: () => import(/* webpackChunkName: "hangman" */ './screen.tsx'),
  pictures: () => import(/* webpackChunkName: "pictures" */ './picture.tsx'),
  show: () => import('./show.tsx'),
};
