import type { Message, Page } from '@parlour/core';
import { blockLines } from '../../kit/text/blocks.ts';
import { band, centred, framed, paragraph, type Line } from '../../kit/text/line.ts';
import { widthOf } from '../../kit/text/wrap.ts';
import { fill, tone } from '../../kit/theme.ts';
import { banner } from './banner.ts';
import { choiceLines } from './choices.ts';
import { poster } from './posters.ts';
import { textColumns, type Scene } from './scene.ts';

const WITH_BANNER = ['welcome-name', 'welcome-age', 'menu', 'exit'];

export interface PageLayout {
  /** All of the page's text, of which `bodyRows` show at once. */
  readonly body: readonly Line[];
  readonly bodyRows: number;
  /** What stands between the text and the field. */
  readonly above: readonly Line[];
  /** What follows the field: the choices, any of which a click can `take`. */
  readonly below: (take: (index: number) => void) => Line[];
  /** Blank rows over it all, which bring a short page towards the middle. */
  readonly margin: number;
  readonly columns: number;
}

function textOf(page: Page, { t, window, notices, drawers }: Scene, rows: number): Line[] {
  const columns = textColumns(window);
  const blocks = blockLines(page.blocks, t, { ...window, columns, rows, window, drawers });
  const title = t(page.title);
  // A question is easily missed in the title bar, and a long title is cut short there.
  const isQuestion = page.id === 'exit' || (page.isQuestion && !window.compact);
  const repeated = isQuestion || widthOf(title) > window.columns - 2 ? title : '';
  const lines = [...(repeated ? paragraph(repeated, columns, { bold: true }) : []), ...blocks];
  const isCaption = lines.length <= 2 && (!page.field || WITH_BANNER.includes(page.id));
  return [
    ...notices.flatMap((notice) => band(' ! ', t(notice), columns, fill.hint)),
    ...(isCaption && !window.compact ? lines.map((line) => centred(line, columns)) : lines),
  ];
}

function pictureOf(page: Page, { window }: Scene, rows: number): Line[] {
  const columns = textColumns(window);
  if (WITH_BANNER.includes(page.id)) return banner(window, columns, rows);
  return page.game && page.id !== 'more' && !page.field ? poster(page.game, columns, rows) : [];
}

/** Shares the window's rows out: first the field and the choices, then the text, then ornament. */
export function layOut(page: Page, scene: Scene, cursor: number, error?: Message): PageLayout {
  const { t, window } = scene;
  const { field } = page;
  const choices = page.id === 'exit' ? [] : page.choices;
  const columns = textColumns(window);
  const gap: Line[] = window.compact ? [] : [[]];
  const above = [
    ...(error ? band(' ✗ ', t(error), columns, fill.warning).slice(0, window.rows >> 2) : []),
    ...(field ? paragraph(t(field.label), columns, { bold: true }) : []),
    ...(field?.kind === 'file' ? paragraph(t('cli.file.where'), columns, tone.faint) : []),
  ];
  const free = window.rows - 2 - 2 * gap.length - above.length - (field ? 1 : 0);
  const text = textOf(page, scene, free - Math.min(choices.length, 1));

  const isFramed =
    !window.compact && !field && choices.length > 0 && text.length + choices.length + 3 <= free;
  const list = choiceLines(choices, t, isFramed ? columns - 2 : columns, isFramed);
  const details = list.cut.map((detail) =>
    detail ? paragraph(detail, columns, tone.faint).slice(0, 3) : [],
  );
  // The longest detail keeps its rows, so that the list does not jump as the cursor moves.
  const detailRows = Math.max(0, ...details.map((lines) => lines.length));
  const room = free - detailRows - (isFramed ? 2 : 0);
  const choiceRows = Math.min(choices.length, Math.max(1, room - text.length, room >> 1));
  const menu = (rows: Line[]): Line[] =>
    isFramed ? framed(rows, tone.wood).map((line) => centred(line, columns)) : rows;

  const left = Math.max(0, room - choiceRows);
  const body = [...pictureOf(page, scene, left - text.length), ...text];
  return {
    body,
    columns,
    bodyRows: Math.min(body.length, left),
    above: [...(text.length > 0 ? gap : []), ...above],
    below: (take) => [...menu(list.draw(cursor, choiceRows, take)), ...(details[cursor] ?? [])],
    margin: window.compact ? 0 : 1 + Math.floor(Math.max(0, left - body.length) / 3),
  };
}
