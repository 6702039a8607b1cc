import { dog } from '@parlour/content/art/garden';
import type { Parts } from '@parlour/core/garden';
import type { Show } from '../../kit/show.ts';
import { span } from '../../kit/text/line.ts';
import { emoji, fill, paint, tone } from '../../kit/theme.ts';

const GRASS = paint(22, 107);
const WAY = paint(16, 222, { inverse: true });
const MOODS = { bad: 'smug', good: 'watching', plain: 'innocent' } as const;

export const show: Show<Parts> = {
  headline: ({ scene: { poos }, t }) => [span(` ${t('stage.garden.poos', { poos })} `, fill.paper)],

  /** How far across a player is. The lane is no row of the lawn. */
  lane({ done, goal, lives }, columns) {
    const isWide = columns >= 14;
    const hearts = ` ♥${lives?.left ?? 0}`;
    const length = Math.min(columns - hearts.length - (isWide ? 4 : 2), goal * 5);
    const behind = Math.round((done * length) / goal);
    const boot = lives?.left === 0 ? emoji('💩', 'xx') : emoji('🥾', 'L_');
    return [
      span(`${'='.repeat(behind)}${boot}${'"'.repeat(length - behind)}`, GRASS),
      span(isWide ? emoji(done === goal ? '🍰' : '🚪', '[]') : ''),
      span(hearts, tone.bad),
    ];
  },

  mascot: ({ call }) => dog(MOODS[call?.mood ?? 'plain']).map((row) => [span(row, tone.wood)]),

  /** Each tile says how many trod on it. */
  reveal({ reveal: { rows, clearRow }, beat, cast, columns }) {
    const isWide = (rows[0]?.length ?? 0) * 5 + 6 <= columns;
    const steps = cast.flatMap(({ trace }) => trace ?? []);
    return rows.map((tiles, y) => {
      const isWay = y + 1 === clearRow && beat >= tiles.length;
      const drawn = Array.from(tiles, (tile, x) => {
        if (x >= beat) return span(isWide ? ' ""  ' : '""', GRASS);
        const trodden = steps.filter(({ row, column }) => row === y + 1 && column === x + 1).length;
        const count = `${trodden || ''}`.padEnd(2);
        const thing = tile === 'x' ? emoji('💩', 'xx') : trodden ? emoji('🥾', 'L_') : '  ';
        const narrow = tile === 'x' ? thing : count;
        return span(isWide ? ` ${thing}${count}` : narrow, isWay ? WAY : GRASS);
      });
      return [span(isWay ? '→ ' : '  '), ...drawn, span(isWay ? ` ${emoji('🚪', '[]')}` : '')];
    });
  },
};
