import { icons } from '@parlour/content/art/legend-icons';
import type { MenuItem } from '@parlour/core/legend';
import { emoji, fill, span, tone, widthOf, wrap, type Line } from '../../kit/index.ts';
import { BOLD, cell, type Sheet } from './parts.ts';

function iconOf({ move }: MenuItem): string {
  if (move.type === 'take') return icons[move.reward] ?? '';
  return icons[move.type === 'move' ? move.spot : move.type] ?? '👊';
}

interface Look {
  readonly cursor?: number;
  readonly hinted?: string;
  readonly compact: boolean;
}

/** The numbered choices as a table. A reward's effect may take a second row in a small window. */
export function drawChoices({ view, t, columns }: Sheet, menu: MenuItem[], look: Look): Line[] {
  const gap = look.compact ? ' ' : '  ';
  const pictured = view.stage !== 'fight' && !look.compact;
  const names = menu.map((item) => (pictured ? emoji(`${iconOf(item)} `, '') : '') + t(item.name));
  const costs = menu.map(({ cost }) => (cost ? t(cost) + gap : ''));
  const stacked = look.compact && view.stage === 'reward';
  const nameColumns = Math.min(look.compact && !stacked ? 12 : 26, Math.max(...names.map(widthOf)));
  const costColumns = Math.max(...costs.map(widthOf));

  return menu.flatMap((item, index): Line[] => {
    const chosen = index === look.cursor;
    const mark = item.typed === look.hinted ? '?' : item.blocked ? '✗' : ' ';
    const dim = item.blocked ? tone.faint : undefined;
    const head = `${chosen ? '›' : ' '}${index + 1}${mark}${cell(names[index] ?? '', nameColumns)}`;
    const style = chosen ? fill.cursor : mark === '?' ? fill.hint : (dim ?? BOLD);
    if (stacked) {
      const detail = wrap(t(item.detail), columns - 3).slice(0, 2);
      return [[span(head, style)], ...detail.map((line) => [span(`   ${line}`)])];
    }
    const cost = span(gap + cell(costs[index] ?? '', costColumns), dim ?? tone.blue);
    return [[span(head, style), cost, span(t(item.detail), dim)]];
  });
}
