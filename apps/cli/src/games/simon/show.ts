import { FACES, toyCells, type Patch } from '@parlour/content/art/simon';
import type { Parts } from '@parlour/core/simon';
import { flowed, type Show } from '../../kit/show.ts';
import { span, type Line } from '../../kit/text/line.ts';
import { colour, fill, paint, tone } from '../../kit/theme.ts';
import { inkOf, shapeOf } from './pads.ts';

const ROWS = 7;
const MOODS = { bad: FACES.out, good: FACES.done, plain: FACES.yours };

const shade = (patch: Patch): number =>
  patch === 'hub' ? 230 : !patch || patch === 'casing' ? 238 : inkOf(patch);

/** It stays dark, since a player who looked up could copy it. */
function toy(face: string): Line[] {
  return toyCells(ROWS).map((cells, row) => {
    const line = cells.map(([top, bottom]) => {
      if (!top) return span(bottom ? '▄' : ' ', { color: colour(shade(bottom)) });
      return span('▀', {
        color: colour(shade(top)),
        backgroundColor: bottom && colour(shade(bottom)),
      });
    });
    if (2 * row + 1 === ROWS) line.splice(ROWS - 1, 3, span(face, paint(235, 230)));
    return line;
  });
}

export const show: Show<Parts> = {
  headline({ scene: { level }, cast, t }) {
    const count = cast.filter(({ status }) => status === 'playing').length;
    return [
      span(` ${t('stage.simon.level', { level })} `, fill.paper),
      span(` ${t('stage.simon.in', { count })}`),
    ];
  },

  lane({ done, steps, lives }, columns, { scene: { level } }) {
    if (!lives?.left) return [span(`♪${done + 1}`, tone.faint)];
    const pips = Math.min(level, columns);
    const played = done >= level ? pips : Math.floor((steps * pips) / level);
    return [span('●'.repeat(played), tone.good), span('○'.repeat(pips - played), tone.faint)];
  },

  mascot: ({ call }) => toy(MOODS[call?.mood ?? 'plain']),

  reveal: ({ reveal: tune, beat, columns }) =>
    flowed(
      tune.map((pad, at) => [
        at < beat ? span(` ${shapeOf(pad)} `, paint(231, inkOf(pad))) : span(' · '),
      ]),
      columns,
    ),
};
