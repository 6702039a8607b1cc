import type { GameLook } from '../../kit/board.ts';

export const simon: GameLook = {
  colour: 54,
  board: () => import('./board.tsx'),
  show: () => import('./show.ts'),
  poster: [
    ['     ▄▄████ ████▄▄     ', '     gggggg rrrrrr'],
    [' ~  █████▀▀ ▀▀█████  ~ ', ' p  ggggggg rrrrrrr  p'],
    ['(          ●          )', 'p                     p'],
    [' ~  █████▄▄ ▄▄█████  ~ ', ' p  yyyyyyy bbbbbbb  p'],
    ['     ▀▀████ ████▀▀     ', '     yyyyyy bbbbbb'],
  ],
};
