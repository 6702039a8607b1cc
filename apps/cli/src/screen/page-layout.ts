import type { Message, Page } from '@parlour/core';
import { fill, tone } from '../kit/theme.ts';
import { blockLines } from '../text/blocks.ts';
import { band, centred, paragraph, type Line } from '../text/line.ts';
import { banner } from './banner.ts';
import { choiceLines } from './choices.ts';
import { textColumns, type Scene } from './scene.ts';

const WITH_BANNER = ['welcome-name', 'welcome-age', 'menu', 'exit'];

export interface PageLayout {
  /** All of the page's text, of which `bodyRows` show at once. */
  readonly body: readonly Line[];
  readonly bodyRows: number;
  /** What stands between the text and the field, and what follows the field. */
  readonly above: readonly Line[];
  readonly below: readonly Line[];
}

function bodyOf(page: Page, { t, window, notices }: Scene, rows: number): Line[] {
  const columns = textColumns(window);
  const blocks = blockLines(page.blocks, t, { ...window, columns, rows });
  const isShort = WITH_BANNER.includes(page.id) && blocks.length <= 2;
  // The title bar has cut a long title short.
  const title = paragraph(t(page.title), window.columns - 2).length > 1 ? t(page.title) : '';
  return [
    ...notices.flatMap((notice) => band(' ! ', t(notice), columns, fill.hint)),
    ...(title ? paragraph(title, columns, { bold: true }) : []),
    ...(isShort && !window.compact ? blocks.map((line) => centred(line, columns)) : blocks),
  ];
}

/** Shares the window's rows between a page's text, its field and its choices. */
export function layOut(page: Page, scene: Scene, cursor: number, error?: Message): PageLayout {
  const { t, window } = scene;
  const { field, choices } = page;
  const columns = textColumns(window);
  const gap: Line[] = window.compact ? [] : [[]];
  const above = [
    ...(error ? band(' ✗ ', t(error), columns, fill.warning).slice(0, window.rows >> 2) : []),
    ...(field ? paragraph(t(field.label), columns, { bold: true }) : []),
    ...(field?.kind === 'file' ? paragraph(t('cli.file.where'), columns, tone.faint) : []),
  ];
  const free = window.rows - 2 - 2 * gap.length - above.length - (field ? 1 : 0);
  const text = bodyOf(page, scene, free - Math.min(choices.length, 1));

  const list = (at: number, rows: number) => choiceLines({ choices, cursor: at, columns, rows }, t);
  const detailOf = (detail: string): Line[] =>
    detail ? paragraph(detail, columns, tone.faint).slice(0, 3) : [];
  // The longest detail keeps its rows, so that the list does not jump as the cursor moves.
  const detailRows = Math.max(
    0,
    ...choices.slice(0, 20).map((_, at) => detailOf(list(at, 1).detail).length),
  );
  const fairShare = Math.max(
    free - text.length - detailRows,
    Math.min(4, free >> 2),
    (free >> 1) - detailRows,
  );
  const choiceRows = Math.min(choices.length, Math.max(1, fairShare));
  const { lines, detail } = list(cursor, choiceRows);
  const left = Math.max(0, free - choiceRows - detailRows);
  const art = WITH_BANNER.includes(page.id) ? banner(window, columns, left - text.length) : [];
  const body = [...art, ...text];
  return {
    body,
    bodyRows: Math.min(body.length, left),
    above: [...(text.length > 0 ? gap : []), ...above],
    below: [...lines, ...detailOf(detail)],
  };
}
