import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';

/** Columns on a terminal. An emoji or a Chinese character takes two. */
export const widthOf = (text: string): number => stringWidth(text);

/** Breaks text between words, and inside one only when it is wider than a line. */
export function wrap(text: string, columns: number): string[] {
  return wrapAnsi(text, Math.max(columns, 2), { hard: true }).split('\n');
}

export function padEnd(text: string, columns: number): string {
  return text + ' '.repeat(Math.max(0, columns - widthOf(text)));
}

/** Cuts text short, with an ellipsis. */
export function clip(text: string, columns: number): string {
  if (widthOf(text) <= columns) return text;
  let kept = '';
  for (const character of text) {
    if (widthOf(kept + character) >= columns) break;
    kept += character;
  }
  return columns > 0 ? `${kept}…` : '';
}
