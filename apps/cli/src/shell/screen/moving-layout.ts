import type { Message, Page } from '@parlour/core';
import { blockLines } from '../../kit/text/blocks.ts';
import type { Moving } from '../../kit/text/drawer.ts';
import { band, type Line } from '../../kit/text/line.ts';
import { fill } from '../../kit/theme.ts';
import { choiceLines, choiceRow } from './choices.ts';
import type { PageLayout } from './page-layout.ts';
import { textColumns, type Scene } from './scene.ts';

/** A moving block has the window, but for a row or two of choices. */
export function layOutMoving(
  { draw }: Moving,
  { blocks, choices }: Page,
  scene: Scene,
  { cursor, error }: { readonly cursor: number; readonly error?: Message },
): PageLayout {
  const { t, window, notices, drawers } = scene;
  const { compact } = window;
  const columns = compact ? window.columns : window.columns - 2;
  const below = (take: (index: number) => void): Line[] =>
    compact
      ? choiceLines(choices, t, columns, false).draw(cursor, 1, take)
      : choiceRow(choices, t, columns, { cursor, take });
  const above = [
    ...notices.flatMap((notice) => band(' ! ', t(notice), columns, fill.hint)),
    ...(error ? band(' ✗ ', t(error), columns, fill.warning) : []),
  ].slice(0, window.rows >> 2);
  const margin = compact ? 0 : 1;
  const rows = window.rows - 2 - margin - above.length - below(() => undefined).length;
  const space = { columns: textColumns(window), rows, compact: true, drawers };
  const body = draw({
    columns,
    rows,
    compact,
    blocks,
    prose: (some) => blockLines(some, t, space),
  });
  const blank = Array.from({ length: Math.max(0, rows - body.length) }, () => []);
  return { body: [...body, ...blank], bodyRows: rows, above, below, margin, columns };
}
