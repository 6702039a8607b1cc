import { accuracyOf, type Race } from '../../engine/race.ts';
import { BLANK } from './board.ts';
import { show } from './show.ts';
import { setting } from './setting.ts';
import type { Move, Setup, View } from './types.ts';

export const race: Race<Setup, Move, View> = {
  rounds: 5,
  show,
  party: ['1', '2', '2', '3', '3'].map((level) => ({
    options: { level },
    seconds: 60,
    canBeSet: true,
  })),
  setting,
  seconds: ({ mode }) => (mode === 'classic' ? 90 : 180),
  par: ({ mode, difficulty }) =>
    (mode === 'classic' ? 0.72 : 0.5) + ({ easy: 0.1, hard: -0.12 }[String(difficulty)] ?? 0),
  // In Reverse the lives are the computer's, and the player slips by giving a letter away.
  slips: ({ mode, lives, maxLives, guesses, pattern }) =>
    mode === 'reverse'
      ? guesses.filter(({ hit }) => hit).length / Math.max(1, pattern.length)
      : 1 - lives / maxLives,
  clue: { isOffered: ({ hasClue }) => hasClue, isAsked: ({ type }) => type === 'clue' },

  standing({ mode, status, pattern, lives, maxLives }, start) {
    // What the word showed from the start was not found. In Reverse, it starts with no length.
    const sought = pattern.filter((_, at) => (start.pattern[at] ?? BLANK) === BLANK);
    const found = sought.filter((shown) => shown !== BLANK).length / Math.max(1, sought.length);
    // In Reverse the player gets on by costing the computer lives, and keeping letters hidden.
    const [progress, spare] =
      mode === 'reverse' ? [1 - lives / maxLives, 1 - found] : [found, lives / maxLives];
    return { progress, accuracy: accuracyOf(status === 'won', progress, spare) };
  },

  conceal: ({ answer, clue, picture, dodges, ...rest }) => rest,
  answer: ({ answer }) => answer,
};
