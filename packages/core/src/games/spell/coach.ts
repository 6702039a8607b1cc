import { msg } from '../../base/message.ts';
import type { Coach } from '../../engine/coach/coach.ts';
import type { Event, Move, View } from './types.ts';

export const coach: Coach<Move, View, Event> = {
  remarks(turns) {
    const slips = turns.at(-1)?.after.results.filter(({ right }) => !right) ?? [];
    if (slips.length === 0) return [msg('spell.review.flawless')];
    return slips.map(({ word, typed }) =>
      msg(typed ? 'spell.review.slip' : 'spell.review.passed', { word, typed }),
    );
  },
};
