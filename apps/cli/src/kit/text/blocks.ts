import { printable, type Block, type Translate } from '@parlour/core';
import { deliver } from '../../platform/files.ts';
import { hasEmoji } from '../../platform/locale.ts';
import { fill, tone } from '../theme.ts';
import { cardTable } from './cards.ts';
import { barChart, calendar, figures, progressBar, table } from './charts.ts';
import type { Drawers } from './drawer.ts';
import { band, paragraph, span, type Line } from './line.ts';
import { qrAdvice, qrCode } from './qr.ts';
import { wrap } from './wrap.ts';

interface Space {
  readonly columns: number;
  /** The most that can be seen at once. */
  readonly rows: number;
  readonly compact: boolean;
  readonly drawers: Drawers;
  /** The whole window, if a QR code can be given all of it. */
  readonly window?: { readonly columns: number; readonly rows: number };
}

function text(block: Extract<Block, { kind: 'text' }>, t: Translate, space: Space): Line[] {
  const { columns, compact } = space;
  if (block.style === 'warning') return band(' ! ', t(block.text), columns, fill.warning);
  if (block.style === 'success') return band(' ✓ ', t(block.text), columns, fill.good);
  const style = block.style && { story: { italic: true }, note: tone.faint }[block.style];
  return t(block.text)
    .split('\n')
    .flatMap((part, index) => [
      ...(index > 0 && !compact ? [[]] : []),
      ...paragraph(part, columns, style),
    ]);
}

function code(block: Extract<Block, { kind: 'code' }>, t: Translate, space: Space): Line[] {
  const { link } = block;
  const written = paragraph(link ?? block.code, space.columns, tone.blue);
  if (!link || !space.window) return written;
  const picture = qrCode(link, space);
  if (picture) return [...written, ...picture];
  // Above the link, which may run past the foot of the page.
  return [...paragraph(t(qrAdvice(link, space.window)), space.columns, tone.gold), ...written];
}

function stickers(
  block: Extract<Block, { kind: 'stickers' }>,
  t: Translate,
  columns: number,
): Line[] {
  // A no-break space keeps each picture beside its word.
  const words = block.stickers.map(({ picture, word }) =>
    (hasEmoji ? `${picture} ${printable(word)}` : printable(word)).replaceAll(' ', '\u00a0'),
  );
  return [
    ...paragraph(t(block.title), columns, { ...tone.wood, bold: true }),
    ...(words.length > 0 ? paragraph(words.join(', '), columns) : []),
  ];
}

function linesOf(block: Block, t: Translate, space: Space): Line[] {
  const { columns } = space;
  switch (block.kind) {
    case 'text':
      return text(block, t, space);
    case 'heading':
      return paragraph(t(block.text), columns, { ...tone.wood, bold: true });
    case 'bullets':
      return t(block.text)
        .split('\n')
        .filter(Boolean)
        .flatMap((item) =>
          wrap(item, columns - 2).map((line, row) => [
            span(row ? '  ' : '• ', tone.gold),
            span(line),
          ]),
        );
    case 'figures':
      return figures(block, t, columns);
    case 'bars':
      return barChart(block, t, columns);
    case 'calendar':
      return calendar(block, t, columns);
    case 'table':
      return table(block, t, columns);
    case 'cards':
      return table(cardTable(block), t, columns);
    case 'stickers':
      return stickers(block, t, columns);
    case 'copy':
      return block.lines.flatMap((line) => paragraph(t(line), columns));
    case 'code':
      return code(block, t, space);
    case 'progress':
      return [
        ...paragraph(t(block.label), columns),
        progressBar(block.done, Math.min(columns, 40)),
      ];
    case 'download':
      return paragraph(t(deliver(block)), columns);
    default:
      return space.drawers.get(block.kind)?.lines(block, t, columns) ?? [];
  }
}

/** Lays out a page's blocks, with a blank line between two unless the first is a heading. */
export function blockLines(blocks: readonly Block[], t: Translate, space: Space): Line[] {
  const drawn = blocks
    .map((block) => ({ kind: block.kind, lines: linesOf(block, t, space) }))
    .filter(({ lines }) => lines.length > 0);
  return drawn.flatMap(({ kind, lines }, index) => {
    const isSpaced = space.compact ? kind === 'heading' : drawn[index - 1]?.kind !== 'heading';
    return [...(index > 0 && isSpaced ? [[]] : []), ...lines];
  });
}
