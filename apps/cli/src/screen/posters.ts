import { tone, type Style } from '../kit/theme.ts';
import { centred, span, type Line } from '../text/line.ts';

/** Each picture is followed, row by row, by a letter for the colour of every character. */
const POSTERS: Readonly<Record<string, readonly (readonly [string, string])[]>> = {
  hangman: [
    ['╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮    /|', 'ggggg wwwww ggggg wwwww wwwww    yy'],
    ['│ ✓ │ │ _ │ │ ✓ │ │ _ │ │ ? │   |oo|', 'ggggg wwwww ggggg wwwww wwbww   y  y'],
    ['╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯   |--|', 'ggggg wwwww ggggg wwwww wwwww   yyyy'],
    ['        ♥ ♥ ♥ ♥ ♥ · ·           (__)', '        r r r r r               pppp'],
  ],
  garden: [
    ['   *    *                    /\\    ', '   p    y                    rr'],
    ['  \\|/  \\|/     __      _    /  \\   ', '  ggg  ggg     ww      w    r  r'],
    ["|-|-|-|-|   o-''))____//   | [] |  ", 'wwwwwwwww   rwwwwwwwwwww   w bb w'],
    ['|-|-|-|-|   `--(  ____)    | __ |  ', 'wwwwwwwww   wwwwwwwwwww    w ww w'],
    [',,\\,,/,,,,@,,,,||,,,||,,,,,|_||_|,,', 'ggggggggggwggggwwgggwwgggggwwwwwwgg'],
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
};

const INKS: Readonly<Record<string, Style>> = {
  g: tone.good,
  r: tone.bad,
  y: tone.gold,
  b: tone.blue,
  p: tone.plum,
  w: tone.wood,
};

/** A picture for a game's own menu, if it has one and there is room. */
export function poster(game: string, columns: number, rows: number): Line[] {
  const art = POSTERS[game] ?? [];
  const width = Math.max(0, ...art.map(([picture]) => picture.length));
  if (art.length === 0 || art.length >= rows || width > columns) return [];
  const lines = art.map(([picture, inks]) =>
    Array.from(picture.padEnd(width), (mark, x) => span(mark, INKS[inks.charAt(x)])),
  );
  return [...lines.map((line) => centred(line, columns)), []];
}
