import { msg, type Message } from '../../base/message.ts';
import type { Figure, Show } from '../../engine/show.ts';
import { BLANK, tiles, type Tile } from './board.ts';
import { clueOf, topicOf } from './captions.ts';
import type { View } from './types.ts';

export interface Parts {
  /** In Reverse each player has a word of their own, so there are no tiles. */
  readonly scene: { readonly topic: Message; readonly words: readonly (readonly Tile[])[] };
  readonly figure: Figure;
  readonly reveal: Pick<View, 'clue' | 'picture'> & {
    readonly lang: string;
    readonly words: readonly (readonly Tile[])[];
  };
  readonly trace: never;
}

const blanksIn = ({ pattern }: View): number => pattern.filter((shown) => shown === BLANK).length;

export const show: Show<View, Parts> = {
  inClass: { gentle: true },
  scene: (start) => ({ topic: topicOf(start), words: tiles(start) }),

  figure(view, start) {
    const { mode, lives, maxLives } = view;
    // In Reverse the lives are the computer's, and the player gets on by taking them.
    if (mode === 'reverse') return { done: maxLives - lives, goal: maxLives };
    const goal = blanksIn(start);
    return { done: goal - blanksIn(view), goal, lives: { left: lives, of: maxLives } };
  },

  reveal([first, ...others]) {
    if (!first?.answer || others.some(({ answer }) => answer !== first.answer)) return undefined;
    const { alphabet, clue, picture, pattern } = first;
    // Drawn from nobody's board, which would tell what they had found.
    const words = tiles({ ...first, pattern: pattern.map((one) => (one === ' ' ? one : BLANK)) });
    return { lang: alphabet.lang, words, clue, picture };
  },
  inWords({ words, clue }) {
    const word = words.map((letters) => letters.map(({ text }) => text).join('')).join(' ');
    return [msg('night.hangman.own', { word }), ...clueOf({ clue })];
  },
  beats: ({ words }) => words.flat().length,

  opening: ({ words }) => msg(`stage.hangman.${words.length > 0 ? 'opening' : 'reverse'}`),
  call: (happening, name, { lives }) =>
    msg(lives ? `stage.hangman.${happening}` : 'stage.hangman.fooled', { name }),
};
