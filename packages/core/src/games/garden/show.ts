import { msg } from '../../base/message.ts';
import type { Figure, Show } from '../../engine/show.ts';
import { lawnInText } from './hiding.ts';
import { widthOf } from './lawn.ts';
import type { GardenView, Square } from './types.ts';

export interface Parts {
  readonly scene: { readonly poos: number };
  /** How far across a player is, but not in which row. */
  readonly figure: Figure;
  /** A string a row: `x` is a poo. */
  readonly reveal: { readonly rows: readonly string[]; readonly clearRow: number };
  readonly trace: readonly Square[];
}

export const show: Show<GardenView, Parts> = {
  scene: ({ poos }) => ({ poos }),

  figure({ tiles, lives, poosFound }, _, progress) {
    const goal = widthOf(tiles);
    const done = Math.round(progress * goal);
    return { done, goal, lives: { left: lives, of: lives + poosFound } };
  },

  reveal([first]) {
    if (!first?.clearRow) return undefined;
    return { rows: first.tiles.map((row) => row.replace(/[^x]/g, '.')), clearRow: first.clearRow };
  },
  inWords: ({ rows, clearRow: row }) => [msg('night.garden.own', { row, poos: lawnInText(rows) })],
  trace: ({ steps }) => steps,
  beats: ({ rows }) => widthOf(rows),

  opening: () => msg('stage.garden.opening'),
  call: (happening, name) => msg(`stage.garden.${happening}`, { name }),
};
