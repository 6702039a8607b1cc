interface Banner {
  readonly blocks: readonly string[];
  readonly ascii: readonly string[];
}

// prettier-ignore
export const BANNERS: Readonly<Record<'large' | 'small', Banner>> = {
  large: {
    blocks: [
      '█▀▀▀▄ ▄▀▀▀▄ █▀▀▀▄ █     ▄▀▀▀▄ █   █ █▀▀▀▄',
      '█▄▄▄▀ █▄▄▄█ █▄▄▄▀ █     █   █ █   █ █▄▄▄▀',
      '█     █   █ █  ▀▄ █▄▄▄▄ ▀▄▄▄▀ ▀▄▄▄▀ █  ▀▄',
    ],
    ascii: [
      '|""\\   /\\   |""\\  |     /""\\  |  |  |""\\',
      '|__/  /__\\  |__/  |     |  |  |  |  |__/',
      '|     |  |  |  \\  |___  \\__/  \\__/  |  \\',
    ],
  },
  small: {
    blocks: [
      '█▀█ ▄▀█ █▀█ █   █▀█ █ █ █▀█',
      '█▀▀ █▀█ █▀▄ █▄▄ █▄█ █▄█ █▀▄',
    ],
    ascii: ['* P A R L O U R *'],
  },
};

/** For each game's own menu: rows of a picture, each with a letter for every character's colour. */
export const POSTERS: Readonly<Record<string, readonly (readonly [string, string])[]>> = {
  hangman: [
    ['╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮    /|', 'ggggg wwwww ggggg wwwww wwwww    yy'],
    ['│ ✓ │ │ _ │ │ ✓ │ │ _ │ │ ? │   |oo|', 'ggggg wwwww ggggg wwwww wwbww   y  y'],
    ['╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯   |--|', 'ggggg wwwww ggggg wwwww wwwww   yyyy'],
    ['        ♥ ♥ ♥ ♥ ♥ · ·           (__)', '        r r r r r               pppp'],
  ],
  garden: [
    ['   *    *      /^-^\\           /\\  ', '   p    y      wwwww           rr'],
    ['  \\|/  \\|/    ( o o )         /  \\ ', '  ggg  ggg    w     w         r  r'],
    ['|-|-|-|-|      \\ Y /___/     | [] |', 'wwwwwwwww      w wwwwwww     w bb w'],
    ['|-|-|-|-|       |U    |      | __ |', 'wwwwwwwww       wr    w      w ww w'],
    [',,\\,,/,,,,,,,,,,||,,,||,,@,,,|_||_|', 'ggggggggggggggggwwgggwwggwgggwwwwww'],
  ],
  simon: [
    ['     ▄▄████ ████▄▄     ', '     gggggg rrrrrr'],
    [' ~  █████▀▀ ▀▀█████  ~ ', ' p  ggggggg rrrrrrr  p'],
    ['(          ●          )', 'p                     p'],
    [' ~  █████▄▄ ▄▄█████  ~ ', ' p  yyyyyyy bbbbbbb  p'],
    ['     ▀▀████ ████▀▀     ', '     yyyyyy bbbbbb'],
  ],
  legend: [
    ['   |>       |>        /\\    /\\      ', '    r        r        gg    gg'],
    ['  [^^]_____[^^]      /  \\__/  \\ __  ', '                     ggggggggggggg'],
    ['  |  | ___ |  |   ~-<_  (__)  _( o> ~*', '       www        gggggggggggggggyg rr'],
    ['  |__|_|_|_|__|       \\/ || \\/      ', '       w w            gggggggg'],
    ['   o-m o-m o-m                      ', '   yyy yyy yyy'],
  ],
  spell: [
    ['    (\\/)       __    __    __  ', '    bbbb       yy    yy    yy'],
    [' -(|||o)  ~ ~ /a \\__/c \\__/  \\ ', ' wywywyy  p p yg yyyyg yyyy  y'],
    ['   " "        \\__/b \\__/★ \\__/ ', '   w w        yyyyg yyyyy yyyy'],
    ['                 \\__/  \\__/    ', '                 yyyy  yyyy'],
  ],
};
