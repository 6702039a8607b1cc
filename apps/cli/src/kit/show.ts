import type { Actor, Options, Parts, Stage, Translate } from '@parlour/core';
import { span, textIn, type Line } from './text/line.ts';
import { widthOf } from './text/wrap.ts';

export interface ShowProps<Own extends Parts = Parts> extends Pick<Stage<Own>, 'cast' | 'call'> {
  readonly scene: Own['scene'];
  readonly options: Options;
  readonly t: Translate;
}

interface RevealProps<Own extends Parts = Parts> extends ShowProps<Own> {
  readonly reveal: Own['reveal'];
  /** How many of its beats to show. */
  readonly beat: number;
  readonly columns: number;
  readonly rows: number;
}

/** A game on a room's stage. */
export interface Show<Own extends Parts = Parts> {
  /** What everybody is working on. */
  headline(props: ShowProps<Own>): Line;
  /** How one player is doing, in no more than so many columns, of which there are 6 or more. */
  lane(figure: Own['figure'], columns: number, props: ShowProps<Own>): Line;
  /** Stands beside the lanes, if there is room. */
  mascot?(props: ShowProps<Own>): Line[];
  /** Stands over each player's lane, if there is room. */
  portrait?(actor: Actor<Own>, props: ShowProps<Own>): Line[];
  reveal?(props: RevealProps<Own>): Line[];
}

export const widthOfLine = (line: Line): number => widthOf(textIn(line));

export const widest = (lines: readonly Line[]): number => Math.max(0, ...lines.map(widthOfLine));

export const padded = (line: Line, columns: number): Line => [
  ...line,
  span(' '.repeat(Math.max(0, columns - widthOfLine(line)))),
];

/** Puts pictures next to each other, each in a column as wide as its widest line or `columns`. */
export function sideBySide(pictures: readonly (readonly Line[])[], columns = 0): Line[] {
  const widths = pictures.map((lines) => Math.max(columns, widest(lines)));
  return Array.from({ length: Math.max(0, ...pictures.map(({ length }) => length)) }, (_, row) =>
    pictures.flatMap((lines, at) => padded(lines[row] ?? [], widths[at] ?? 0)),
  );
}

/** Fills lines with pieces, none of which is broken. */
export function flowed(pieces: readonly Line[], columns: number): Line[] {
  const lines: Line[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last && widthOfLine(last) + 1 + widthOfLine(piece) <= columns)
      lines[lines.length - 1] = [...last, span(' '), ...piece];
    else lines.push(piece);
  }
  return lines;
}
