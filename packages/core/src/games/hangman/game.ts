import { CATEGORIES } from '../../base/words/list.ts';
import type { Game } from '../../engine/game.ts';
import {
  abcKeys,
  category,
  choiceNames,
  difficulty,
  pictures,
  type Options,
} from '../../engine/options.ts';
import { phase } from './board.ts';
import { deal, eased } from './deal.ts';
import { narration } from './narration.ts';
import { rules, rules1 } from './rules.ts';
import { moveSchema, setupSchema } from './schemas.ts';
import type { Event, Move, Setup, State, View } from './types.ts';
import { format, parse } from './typing.ts';

const isClassic = ({ mode = 'classic' }: Options): boolean => mode === 'classic';
const drawsAWord = (options: Options): boolean => isClassic(options) && options.word === undefined;

export const game: Game<Setup, State, Move, View, Event> = {
  id: 'hangman',
  rules: [rules1, rules],
  schemas: { setup: setupSchema, move: moveSchema },
  options: [
    { ...category, applies: drawsAWord },
    {
      name: 'mode',
      kind: 'choice',
      values: ['classic', 'evil', 'reverse'],
      default: 'classic',
      detailed: true,
      icons: { classic: '🎈', evil: '😈', reverse: '🤖' },
    },
    difficulty,
    {
      name: 'level',
      kind: 'choice',
      values: ['any', '1', '2', '3'],
      default: 'any',
      picksWords: true,
      applies: drawsAWord,
    },
    { ...pictures, applies: drawsAWord },
    { name: 'word', kind: 'secret', applies: isClassic },
    { name: 'clue', kind: 'secret', applies: isClassic },
    { name: 'word-lang', kind: 'language' },
    { name: 'gentle', kind: 'flag', personal: true, sticks: true },
    abcKeys,
    { name: 'no-clues', kind: 'flag', applies: drawsAWord },
  ],
  dailies: { classic: { mode: 'classic', difficulty: 'normal' } },
  takesLists: true,
  narration,
  better: 'lower',
  deal,
  parse,
  format,

  wordResults({ answer, status, guesses }) {
    const right = status === 'won';
    const typed = guesses.map(({ text }) => text).join(' ');
    return answer === undefined ? [] : [{ word: answer, right, typed: right ? answer : typed }];
  },

  // A hidden word may have been typed by the very player who then guesses it.
  wordsWon: ({ alphabet, answer, mode, status, topic }) => ({
    lang: alphabet.lang,
    words: answer && status === 'won' && mode !== 'reverse' && topic !== 'friend' ? [answer] : [],
  }),

  tally({ mode, topic, status, guesses, lives, maxLives }) {
    const misses = maxLives - lives;
    // In Reverse a miss is the computer's, so it is the player's good news.
    const trail = guesses.map(({ hit }) => (hit === (mode === 'reverse') ? '🟥' : '🟩'));
    return {
      players: topic === 'friend' ? 2 : 1,
      ...(mode === 'classic' && status === 'won' && { score: misses }),
      emoji: [trail.join(''), '🎈'.repeat(lives) + '⚪'.repeat(misses)].filter(Boolean),
    };
  },

  eased,
  caption: ({ mode, topic }) =>
    choiceNames('hangman', { mode, category: CATEGORIES.find((name) => name === topic) }),
  hasTurningPoint: true,

  seatOf: ({ type }) => (type === 'ask' ? 'computer' : 0),
  // In Reverse the same No answers one letter after another.
  controls: (view) =>
    view.mode === 'reverse'
      ? {
          scene: `${phase(view)} ${view.guesses.length}`,
          // On the last life, No is followed by typing the word.
          keys: view.question && view.lives > 1 ? /^[\p{L}0]$/u : undefined,
        }
      : { scene: '' },
  computerToMove: (view) =>
    view.mode === 'reverse' && view.status === 'playing' && phase(view) === 'thinking',
  hasHint: (view) => view.mode !== 'reverse' && view.status === 'playing',
  simulation: async () => (await import('./simulation.ts')).simulation,
  race: async () => (await import('./race.ts')).race,
  coach: async () => (await import('./coach.ts')).coach,
};
