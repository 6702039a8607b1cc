import { msg } from '../../base/message.ts';
import type { Figure, Show } from '../../engine/show.ts';
import type { View } from './types.ts';

export interface Parts {
  readonly scene: { readonly words: number };
  readonly figure: Figure & { readonly stars: number };
  /** The words, as far as anybody got. */
  readonly reveal: { readonly lang: string; readonly words: readonly string[] };
  /** The places of the words that were right at the first try. What was typed is never shown. */
  readonly trace: readonly number[];
}

const starsIn = ({ standings }: View): number[] =>
  standings.flatMap((standing, at) => (standing === 'star' ? at : []));

export const show: Show<View, Parts> = {
  scene: ({ total }) => ({ words: total }),
  figure: (view) => ({ done: view.done, goal: view.total, stars: starsIn(view).length }),

  reveal(views) {
    const [furthest] = [...views].sort((a, b) => b.results.length - a.results.length);
    if (!furthest?.results.length) return undefined;
    return { lang: furthest.lang, words: furthest.results.map(({ word }) => word) };
  },
  trace: starsIn,
  beats: ({ words }) => words.length,

  opening: () => msg('stage.spell.opening'),
  call: (happening, name) =>
    msg(`stage.spell.${happening === 'nearly' ? happening : 'gain'}`, { name }),
};
