import type { GameLook } from '../../kit/board.ts';
import type { Feature } from '../../shell/feature.ts';

export const meadow: Feature = { blocks: { meadow: () => import('./meadow.ts') } };

export const spell: GameLook = {
  colour: 23,
  board: () => import('./board.tsx'),
  show: () => import('./show.ts'),
  poster: [
    ['    (\\/)       __    __    __  ', '    bbbb       yy    yy    yy'],
    [' -(|||o)  ~ ~ /a \\__/c \\__/  \\ ', ' wywywyy  p p yg yyyyg yyyy  y'],
    ['   " "        \\__/b \\__/★ \\__/ ', '   w w        yyyyg yyyyy yyyy'],
    ['                 \\__/  \\__/    ', '                 yyyy  yyyy'],
  ],
};
