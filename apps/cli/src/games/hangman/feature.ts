import type { GameLook } from '../../kit/board.ts';

export const hangman: GameLook = {
  colour: 24,
  board: () => import('./board.tsx'),
  show: () => import('./show.ts'),
  poster: [
    ['╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮    /|', 'ggggg wwwww ggggg wwwww wwwww    yy'],
    ['│ ✓ │ │ _ │ │ ✓ │ │ _ │ │ ? │   |oo|', 'ggggg wwwww ggggg wwwww wwbww   y  y'],
    ['╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯   |--|', 'ggggg wwwww ggggg wwwww wwwww   yyyy'],
    ['        ♥ ♥ ♥ ♥ ♥ · ·           (__)', '        r r r r r               pppp'],
  ],
};
