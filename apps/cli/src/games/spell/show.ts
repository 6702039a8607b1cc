import { verbatim } from '@parlour/core';
import type { Parts } from '@parlour/core/spell';
import { flowed, type Show } from '../../kit/show.ts';
import { progressBar } from '../../kit/text/charts.ts';
import { span } from '../../kit/text/line.ts';
import { widthOf } from '../../kit/text/wrap.ts';
import { fill, paint, tone } from '../../kit/theme.ts';
import { bee } from './bee.ts';

export const show: Show<Parts> = {
  headline: ({ scene: { words }, t }) => [
    span(` ${t('stage.spell.words', { words })} `, fill.paper),
  ],

  lane({ done, goal, stars }, columns) {
    if (columns < 10) return progressBar(done / goal, columns);
    const count = ` ★${stars}`;
    return [...progressBar(done / goal, Math.min(columns - 4, 3 * goal)), span(count, tone.gold)];
  },

  mascot: ({ call }) => bee(call?.mood === 'good' ? 'glad' : 'calm'),

  /** Each word, with how many had it right at the first try. */
  reveal({ reveal: { words }, beat, cast, columns, t }) {
    const spellers = cast.filter(({ trace }) => trace);
    const cards = words.map((word, at) => {
      const right = spellers.filter(({ trace }) => trace?.includes(at)).length;
      const text = ` ${t(verbatim(word))} `;
      const count = spellers.length > 0 ? `${right}/${spellers.length} ` : '';
      if (at >= beat) return [span(' '.repeat(widthOf(text + count)))];
      return [span(text, { ...paint(16, 220), bold: true }), span(count, paint(94, 220))];
    });
    return flowed(cards, Math.min(columns, 76));
  },
};
