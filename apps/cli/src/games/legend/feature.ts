import type { GameLook } from '../../kit/board.ts';

export const legend: GameLook = {
  colour: 88,
  board: () => import('./board.tsx'),
  show: () => import('./show.ts'),
  foe: () => import('./show.ts'),
  poster: [
    ['   |>       |>        /\\    /\\      ', '    r        r        gg    gg'],
    ['  [^^]_____[^^]      /  \\__/  \\ __  ', '                     ggggggggggggg'],
    ['  |  | ___ |  |   ~-<_  (__)  _( o> ~*', '       www        gggggggggggggggyg rr'],
    ['  |__|_|_|_|__|       \\/ || \\/      ', '       w w            gggggggg'],
    ['   o-m o-m o-m                      ', '   yyy yyy yyy'],
  ],
};
