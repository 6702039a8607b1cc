import type { Translate } from '@parlour/core';
import { isAlike, lettersOf } from '@parlour/core/spell';
import type { Mark, Standing, Verdict, View } from '@parlour/core/spell';
import {
  fill,
  glyph,
  keycaps,
  padEnd,
  span,
  tone,
  widthOf,
  type Line,
  type Style,
} from '../../kit/index.ts';

/** From roomy to tight: the padding inside a tile, and the gap after it. */
const SPACINGS = [
  { pad: ' ', gap: ' ' },
  { pad: '', gap: ' ' },
  { pad: '', gap: '' },
] as const;

type Tile = readonly [text: string, style?: Style, onClick?: () => void];

/** Rows of tiles whose columns line up, as roomy as fits. Rows that are too long wrap together. */
function tileRows(rows: readonly (readonly Tile[])[], columns: number): Line[] {
  const widths = (rows[0] ?? []).map((_, at) =>
    Math.max(1, ...rows.map((row) => widthOf(row[at]?.[0] ?? ''))),
  );
  const total = widths.reduce((sum, width) => sum + width, 0);
  const { pad, gap } =
    SPACINGS.find((it) => total + widths.length * (it.pad + it.pad + it.gap).length <= columns) ??
    SPACINGS[2];
  const perLine = total > columns ? Math.floor(columns / Math.max(...widths)) : widths.length;
  const lines: Line[] = [];
  for (let from = 0; from < widths.length; from += perLine) {
    for (const row of rows) {
      lines.push(
        row
          .slice(from, from + perLine)
          .flatMap(([text, style, onClick], at) => [
            { text: pad + padEnd(text, widths[from + at] ?? 1) + pad, style, onClick },
            span(gap),
          ]),
      );
    }
  }
  return lines;
}

/** One row of tiles: keycaps in a large window, if they fit on a line. */
function tileRow(tiles: readonly Tile[], columns: number, large: boolean): Line[] {
  const caps = tiles.flatMap(([text, style, onClick]) => [
    { text: `  ${text}  `, style, onClick },
    span(' '),
  ]);
  const fits = caps.reduce((sum, { text }) => sum + widthOf(text), 0) <= columns;
  return large && fits && tiles.length > 0 ? keycaps(caps) : tileRows([tiles], columns);
}

export function wordRows(word: string, columns: number, large = false): Line[] {
  const tiles = lettersOf(word).map((it): Tile => [it, it === ' ' ? undefined : fill.cursor]);
  return tileRow(tiles, columns, large);
}

export function jumbleRows(
  tiles: readonly string[],
  used: readonly number[],
  { columns, large }: { readonly columns: number; readonly large: boolean },
  pick: (at: number) => void,
): Line[] {
  const row = tiles.map((it, at): Tile =>
    used.includes(at) ? ['·', tone.faint] : [it.trim() || '_', fill.hint, () => pick(at)],
  );
  return tileRow(row, columns, large);
}

/** The try over the word, with a pointer under each letter that differs. */
export function comparison({ word, marks }: Verdict, t: Translate, columns: number): Line[] {
  if (!isAlike(marks)) return wordRows(word, columns);
  const differs = ({ kind }: Mark): boolean => kind !== 'right';
  const tried = marks.map((it): Tile => [it.typed, differs(it) ? tone.gold : tone.faint]);
  const right = marks.map((it): Tile => [it.wanted, differs(it) ? fill.cursor : fill.paper]);
  const pointers = marks.map((it): Tile => [differs(it) ? '^' : '', tone.gold]);
  const labels = [t('spell.you-wrote'), t('spell.it-goes'), ''];
  const indent = Math.max(...labels.map(widthOf)) + 1;
  const rows = [tried, right, pointers];
  if (marks.length + indent > columns) return tileRows(rows, columns);
  return tileRows(rows, columns - indent).map((line, at) => [
    span(padEnd(labels[at % labels.length] ?? '', indent), tone.faint),
    ...line,
  ]);
}

export const MARKS: Readonly<Record<Standing, Tile>> = {
  waiting: ['·', tone.faint],
  written: ['+', tone.blue],
  star: ['★', tone.gold],
  again: ['o', tone.blue],
  mended: ['✓', tone.good],
  missed: ['-', tone.faint],
};

/** A mark for each word, or only a count where those do not fit. */
export function progress(
  { standings, done, total }: View,
  current: number | undefined,
  columns: number,
): Line {
  if (total > columns) return [span(`${done}/${total}`, tone.faint)];
  const gap = 2 * total <= columns ? ' ' : '';
  return standings.map((standing, index) => {
    const [mark, style] = index === current ? [glyph('●', '@'), tone.wood] : MARKS[standing];
    return span(gap + mark, style);
  });
}
