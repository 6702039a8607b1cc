import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Marks } from '@parlour/core';
import {
  guessOf,
  keyRows,
  lettered,
  markedLetters,
  type Move,
  type View,
} from '@parlour/core/hangman';
import {
  clickable,
  fill,
  keycaps,
  Lines,
  MARKS,
  paint,
  span,
  widthOf,
  type Line,
  type Span,
} from '../../kit/index.ts';

const KEYCAP = paint(235, 187);

/** As many items as there is room for, with the one at `index` among them. */
function around<T>(items: readonly T[], index: number, count: number): T[] {
  const start = Math.max(0, Math.min(index - Math.floor(count / 2), items.length - count));
  return items.slice(start, start + count);
}

interface Props {
  readonly view: View;
  /** Small letters, in the order of the alphabet. */
  readonly isAbc: boolean;
  readonly cursor: string | undefined;
  readonly marks?: Marks<View, Move>;
  readonly size: { readonly large: boolean };
  readonly columns: number;
  readonly rows: number;
  readonly onPick?: (letter: string) => void;
}

/** The alphabet as keys, and the picker's cursor. With one row it becomes a strip that scrolls. */
export function Letters({
  view,
  isAbc,
  cursor = '',
  marks,
  size,
  columns,
  rows,
  onPick,
}: Props): ReactNode {
  const all = keyRows(view.alphabet, isAbc);
  const marked = markedLetters(view, marks);
  const isMarked = (letter: string): number => Number(letter in marked);
  // A strip has no room for every letter, so a review's two come first.
  const lines = rows === 1 ? [all.flat().sort((a, b) => isMarked(b) - isMarked(a))] : all;
  const shown = around(
    lines,
    lines.findIndex((line) => line.includes(cursor)),
    rows,
  );
  const gap = rows === 1 ? '' : ' ';
  const pad = size.large ? ' ' : '';
  const pitch = widthOf(all[0]?.[0] ?? '') + 2 + 2 * pad.length + gap.length;

  function face(letter: string): Span {
    const name = lettered(letter, view, isAbc);
    const guess = guessOf(view.guesses, letter);
    const review = marked[letter] && MARKS[marked[letter]];
    const result = guess ? (guess.hit ? '✓' : '✗') : ' ';
    if (letter === cursor) return span(`[${name}]`, fill.cursor);
    if (review) return span(review.sign + name + result, review.style);
    if (guess) return span(` ${name}${result}`, guess.hit ? fill.good : fill.bad);
    return span(` ${name} `, size.large ? KEYCAP : undefined);
  }

  function key(letter: string): Line {
    const { text, style } = face(letter);
    return [...clickable([span(pad + text + pad, style)], () => onPick?.(letter)), span(gap)];
  }

  return (
    <Box flexDirection="column" alignItems="center">
      {shown.map((line) => {
        const keys = around(line, line.indexOf(cursor), Math.floor(columns / pitch)).flatMap(key);
        return <Lines key={line[0]} lines={size.large ? keycaps(keys) : [keys]} />;
      })}
    </Box>
  );
}
