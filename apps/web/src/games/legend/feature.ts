import type { GameLook } from '../../kit/game-screen.ts';

export const legend: GameLook = {
  screen: () => import(/* webpackChunkName: "legend" */ './screen.tsx'),
  pictures: () => import(/* webpackChunkName: "pictures" */ './picture.tsx'),
  show: () => import('./show.tsx'),
  foe: () => import('./lair.tsx'),
  drawing: async (id) => (await import('./drawing.ts')).drawing(id),
  asks: ['ladder'],
};
