import { endings, portraits } from '@parlour/content/art/legend';
import type { Parts } from '@parlour/core/legend';
import type { Show } from '../../kit/show.ts';
import { span, type Line } from '../../kit/text/line.ts';
import { emoji, fill, tone } from '../../kit/theme.ts';

export const foe: Line[] = portraits.dragon.map((row) => [span(row, tone.bad)]);

export const show: Show<Parts> = {
  headline: ({ t }) => [span(` ${t('games.legend.title')} `, fill.paper)],

  /** A hero on the road, with the Dragon at its end. */
  lane({ percent, lives }, columns) {
    const isWide = columns >= 14;
    const health = isWide ? ` ♥${lives?.left ?? 0}`.padEnd(5) : '';
    const length = Math.min(columns, 48) - health.length - 4;
    const behind = Math.round((percent * length) / 100);
    return [
      span('━'.repeat(behind), tone.gold),
      span(lives?.left === 0 ? emoji('💤', 'zz') : emoji('🏇', '@/')),
      span('·'.repeat(length - behind), tone.faint),
      span(percent === 100 ? emoji('🏆', '**') : emoji('🐉', '<D'), tone.bad),
      span(health, tone.bad),
    ];
  },

  mascot: () => foe,

  reveal: ({ reveal, beat }) =>
    reveal.isBeaten && beat > 0 ? endings.won.map((row) => [span(row, tone.gold)]) : foe,
};
