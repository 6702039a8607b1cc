import type { Room } from '../kit/board.ts';
import { colour, emoji, glyph, tone } from '../kit/theme.ts';
import { centred, span, type Line } from '../text/line.ts';

const LARGE = glyph(
  String.raw`
█▀▀▀▄ ▄▀▀▀▄ █▀▀▀▄ █     ▄▀▀▀▄ █   █ █▀▀▀▄
█▄▄▄▀ █▄▄▄█ █▄▄▄▀ █     █   █ █   █ █▄▄▄▀
█     █   █ █  ▀▄ █▄▄▄▄ ▀▄▄▄▀ ▀▄▄▄▀ █  ▀▄`,
  String.raw`
 ___    _    ___  _      ___   _   _  ___ 
| _ \  /_\  | _ \| |__  / _ \ | |_| || _ \
|_|   /_/ \_\|_|_\|____| \___/  \___/ |_|_\ `,
);

const SMALL = glyph(
  String.raw`
█▀█ ▄▀█ █▀█ █   █▀█ █ █ █▀█
█▀▀ █▀█ █▀▄ █▄▄ █▄█ █▄█ █▀▄`,
  String.raw`
* P A R L O U R *`,
);

const EMBERS = [172, 166, 130];

/** The name in lights, as large as `rows` allows. */
export function banner(window: Room, columns: number, rows: number): Line[] {
  const isLarge = columns >= 60 && rows >= 5;
  const art = (isLarge ? LARGE : SMALL).split('\n').slice(1);
  if (rows < art.length) return [];
  const sides = [emoji('🎲', '* '), emoji('🎈', ' *')];
  const lines = art.map((text, row): Line => {
    const [left = '  ', right = '  '] = row === 1 ? sides : [];
    return [span(`${left}  `), span(text, { color: colour(EMBERS[row] ?? 0) }), span(`  ${right}`)];
  });
  const bunting = Array.from({ length: 13 }, (_, flag) => [
    span('─', tone.faint),
    span('▼', [tone.bad, tone.gold, tone.good, tone.blue, tone.plum][flag % 5]),
    span('──', tone.faint),
  ]).flat();
  const gap = !window.compact && rows > art.length ? [[]] : [];
  return [...(isLarge ? [bunting] : []), ...lines, ...gap].map((line) => centred(line, columns));
}
