import type { View } from '@parlour/core/spell';
import { clip, padEnd, span, tone, widthOf, type Line } from '../../kit/index.ts';
import { MARKS } from './letters.ts';

/** The words in columns, each with its mark and any slip. Slips come first, in case not all fit. */
export function results(view: View, columns: number, rows: number): Line[] {
  const cells = view.results
    .map(({ word, typed, right }, index) => ({
      mark: MARKS[view.standings[index] ?? 'waiting'],
      word,
      slip: right || !typed ? '' : ` (${typed})`,
      right,
    }))
    .sort((a, b) => Number(a.right) - Number(b.right));
  const widest = Math.max(0, ...cells.map(({ word, slip }) => widthOf(word + slip))) + 4;
  const across = Math.max(1, Math.min(Math.floor(columns / widest), Math.ceil(cells.length / 4)));
  const width = Math.min(widest, columns) - 2;
  const down = Math.ceil(cells.length / across);
  const lines = Array.from({ length: down }, (_, row) =>
    cells.slice(row * across, (row + 1) * across).flatMap(({ mark, word, slip }) => {
      const shown = clip(word, width);
      const room = width - widthOf(shown);
      return [
        span(`${mark[0]} `, mark[1]),
        span(shown, { bold: true }),
        span(room > 0 ? padEnd(clip(slip, room), room) : '', tone.faint),
      ];
    }),
  );
  return down > rows ? [...lines.slice(0, rows - 1), [span('…', tone.faint)]] : lines;
}
