import type { GameLook } from '../../kit/board.ts';

export const garden: GameLook = {
  colour: 22,
  board: () => import('./board.tsx'),
  show: () => import('./show.ts'),
  poster: [
    ['   *    *      /^-^\\           /\\  ', '   p    y      wwwww           rr'],
    ['  \\|/  \\|/    ( o o )         /  \\ ', '  ggg  ggg    w     w         r  r'],
    ['|-|-|-|-|      \\ Y /___/     | [] |', 'wwwwwwwww      w wwwwwww     w bb w'],
    ['|-|-|-|-|       |U    |      | __ |', 'wwwwwwwww       wr    w      w ww w'],
    [',,\\,,/,,,,,,,,,,||,,,||,,@,,,|_||_|', 'ggggggggggggggggwwgggwwggwgggwwwwww'],
  ],
};
