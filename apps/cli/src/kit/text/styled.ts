import type { Colour, Style } from '../theme.ts';
import type { Line } from './line.ts';

const indexOf = (colour: Colour): string => colour.slice('ansi256('.length, -1);

function changes(from: Style, to: Style): string {
  const { color, backgroundColor, bold, italic, inverse } = to;
  let codes = '';
  if (color !== from.color) codes += color ? `\x1b[38;5;${indexOf(color)}m` : '\x1b[39m';
  if (backgroundColor !== from.backgroundColor)
    codes += backgroundColor ? `\x1b[48;5;${indexOf(backgroundColor)}m` : '\x1b[49m';
  if (!bold !== !from.bold) codes += bold ? '\x1b[1m' : '\x1b[22m';
  if (!italic !== !from.italic) codes += italic ? '\x1b[3m' : '\x1b[23m';
  if (!inverse !== !from.inverse) codes += inverse ? '\x1b[7m' : '\x1b[27m';
  return codes;
}

/** A line as one string. Ink's time goes by the number of escapes, so each only says what changes. */
export function styled(line: Line): string {
  let [written, active]: [string, Style] = ['', {}];
  for (const { text, style = {} } of line) {
    if (!text) continue;
    written += changes(active, style) + text;
    active = style;
  }
  return written + changes(active, {});
}
