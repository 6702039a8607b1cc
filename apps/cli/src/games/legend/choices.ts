import { icons } from '@parlour/content/art/legend-icons';
import { markOf, type MenuItem } from '@parlour/core/legend';
import {
  clickable,
  clip,
  emoji,
  fill,
  MARKS,
  span,
  tone,
  widthOf,
  wrap,
  type Line,
} from '../../kit/index.ts';
import { BOLD, cell, type Sheet } from './parts.ts';

interface Look {
  readonly cursor?: number;
  readonly hinted?: string;
  readonly marks?: Parameters<typeof markOf>[1];
  readonly compact: boolean;
}

/** The numbered choices as a table. A reward, a trade, or a small window's choice may take a second row. */
export function drawChoices(sheet: Sheet, menu: MenuItem[], look: Look): Line[] {
  const { view, t, columns, play } = sheet;
  const gap = look.compact ? ' ' : '  ';
  const pictured = view.stage !== 'fight' && !look.compact;
  const names = menu.map(
    ({ subject, name }) => (pictured ? emoji(`${icons[subject] ?? '👊'} `, '') : '') + t(name),
  );
  const costs = menu.map(({ cost }) => (cost ? t(cost) + gap : ''));
  const isOffer = view.stage === 'reward' || view.stage === 'event';
  const stacked = look.compact && isOffer;
  const nameColumns = Math.min(look.compact && !stacked ? 12 : 26, Math.max(...names.map(widthOf)));
  const costColumns = Math.max(...costs.map(widthOf));
  const indent = 3 + nameColumns + gap.length + costColumns;

  function rowsOf(item: MenuItem, index: number): Line[] {
    const chosen = index === look.cursor;
    const mark = item.typed === look.hinted ? '?' : item.blocked ? '✗' : ' ';
    const dim = item.blocked ? tone.faint : undefined;
    const judged = markOf(item, look.marks);
    const { sign = chosen ? '›' : ' ', style: marked } = judged ? MARKS[judged] : {};
    const head = `${sign}${index + 1}${mark}${cell(names[index] ?? '', nameColumns)}`;
    const style = marked ?? (chosen ? fill.cursor : mark === '?' ? fill.hint : (dim ?? BOLD));
    if (stacked) {
      // A small window has rows for only one long effect, so that is the one under the cursor.
      const detail = wrap(t(item.detail), columns - 3);
      const shown = chosen ? detail.slice(0, 2) : [clip(t(item.detail), columns - 3)];
      const rows = item.typed === 'leave' ? [] : shown.map((line) => [span(`   ${line}`, dim)]);
      return [[span(head, style)], ...rows];
    }
    const room = columns - indent;
    if (look.compact && chosen && view.stage !== 'fight' && widthOf(t(item.detail)) > room) {
      const [first = '', ...rest] = wrap(t(item.detail), room);
      const more = span(`   ${clip(rest.join(' '), columns - 3)}`, dim);
      return [[span(head, style), span(gap + first, dim)], [more]];
    }
    const [first = '', second] = isOffer
      ? wrap(t(item.detail), room)
      : [clip(t(item.detail), room)];
    const cost = span(gap + cell(costs[index] ?? '', costColumns), dim ?? tone.blue);
    return [
      [span(head, style), cost, span(first, dim)],
      ...(second ? [[span(' '.repeat(indent) + second, dim)]] : []),
    ];
  }

  return menu.flatMap((item, index) =>
    rowsOf(item, index).map((row) => clickable(row, play && (() => play(item.typed)))),
  );
}
