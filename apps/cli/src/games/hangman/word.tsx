import { Box } from 'ink';
import type { ReactNode } from 'react';
import { tiles, type Tile, type View } from '@parlour/core/hangman';
import { fill, keycaps, Lines, widthOf, type Style } from '../../kit/index.ts';

interface Cell {
  readonly text: string;
  readonly style?: Style;
}

/** From roomy to tight: the padding inside a tile, and the gaps between tiles and between words. */
const SPACINGS = [
  { pad: '  ', gap: ' ', space: '     ' },
  { pad: ' ', gap: ' ', space: '    ' },
  { pad: '', gap: ' ', space: '   ' },
  { pad: '', gap: '', space: ' ' },
] as const;

const STYLES: Readonly<Record<Tile['kind'], Style>> = {
  blank: { bold: true },
  found: { ...fill.good, bold: true },
  missed: { ...fill.bad, italic: true, inverse: !fill.bad.color },
  mark: {},
};

const widthOfAll = (cells: readonly Cell[]): number =>
  widthOf(cells.map(({ text }) => text).join(''));

/** Wraps between words, and inside one only when it is longer than a line. */
function layOut({ view, isSmall, columns }: Props, { pad, gap, space }: (typeof SPACINGS)[number]) {
  const lines: Cell[][] = [];
  let isSplit = false;
  for (const word of tiles(view, isSmall)) {
    const cells = word.map(({ text, kind, position }) => ({
      text: pad + (text || (view.mode === 'reverse' ? String(position) : '_')) + pad,
      style: kind === 'blank' && pad ? fill.paper : STYLES[kind],
    }));
    const whole = widthOfAll(cells) + gap.length * (cells.length - 1);
    isSplit ||= whole > columns;
    cells.forEach((cell, index) => {
      const line = lines.at(-1);
      const [before, needed] = index === 0 ? [space, whole] : [gap, widthOf(cell.text)];
      const fits = line && widthOfAll(line) + before.length + needed <= columns;
      if (fits) line.push({ text: before }, cell);
      else lines.push([cell]);
    });
  }
  return { lines, isSplit, pad };
}

interface Props {
  readonly view: View;
  readonly isSmall: boolean;
  readonly columns: number;
  readonly rows: number;
  readonly large: boolean;
}

/** The answer, as large as fits. In Reverse a blank shows its number, which is what gets typed. */
export function Word(props: Props): ReactNode {
  const { view, rows, large } = props;
  const spacings = SPACINGS.slice(large ? 0 : 1).filter(
    ({ gap }) => gap || view.mode !== 'reverse',
  );
  const layouts = spacings.map((spacing) => layOut(props, spacing));
  // Padded tiles have a background, so their lines need a row between them. The roomiest are keycaps.
  const fitting = layouts.findIndex(
    ({ lines: { length }, isSplit, pad }) =>
      !isSplit && ([length, 2 * length - 1, 3 * length][pad.length] ?? 0) <= rows,
  );
  const { lines = [], pad = '' } = layouts.at(fitting) ?? {};
  return (
    <Box
      flexDirection="column"
      alignItems="center"
      flexShrink={0}
      rowGap={pad.length === 1 ? 1 : 0}
    >
      {lines.map((cells, row) => (
        <Lines key={row} lines={pad.length === 2 ? keycaps(cells) : [cells]} />
      ))}
    </Box>
  );
}
