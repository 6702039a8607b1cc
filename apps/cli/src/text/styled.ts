import { hasColour } from '../host/locale.ts';
import type { Line, Span } from './line.ts';

const indexOf = (colour: string): string => colour.slice('ansi256('.length, -1);

function styledSpan({ text, style = {} }: Span): string {
  const codes = [
    style.bold && '1',
    style.color && `38;5;${indexOf(style.color)}`,
    style.backgroundColor && `48;5;${indexOf(style.backgroundColor)}`,
  ].filter(Boolean);
  return hasColour && codes.length > 0 ? `\x1b[${codes.join(';')}m${text}\x1b[0m` : text;
}

/** A line with its colours, for commands that print and leave without loading Ink. */
export const styled = (line: Line): string => line.map(styledSpan).join('');
