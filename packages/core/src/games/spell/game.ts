import { msg } from '../../base/message.ts';
import type { Game } from '../../engine/game.ts';
import { abcKeys, category, choiceNames, difficulty, pictures } from '../../engine/options.ts';
import { deal } from './deal.ts';
import { parse } from './dictation.ts';
import { judge } from './judges.ts';
import { narration, starsOf } from './narration.ts';
import { rules, rules1 } from './rules.ts';
import { moveSchema, setupSchema } from './schemas.ts';
import {
  LEVELS,
  spellingsOf,
  type Event,
  type Move,
  type Setup,
  type State,
  type View,
} from './types.ts';

const EMOJI = {
  waiting: '⬜',
  written: '⬜',
  star: '⭐',
  again: '⬜',
  mended: '🟩',
  missed: '⬜',
} as const;
const EMOJI_ROW = 10;

export const game: Game<Setup, State, Move, View, Event> = {
  id: 'spell',
  rules: [rules1, rules],
  schemas: { setup: setupSchema, move: moveSchema },
  options: [
    { ...category, applies: ({ path }) => !path },
    { name: 'path', kind: 'flag', picksWords: true, isForOneRun: true },
    { name: 'level', kind: 'choice', values: LEVELS, default: 'type', detailed: true },
    { name: 'test', kind: 'flag' },
    difficulty,
    pictures,
    { name: 'word-lang', kind: 'language' },
    abcKeys,
    { name: 'no-voice', kind: 'flag', personal: true, reveals: true },
  ],
  dailies: { classic: { level: 'type', difficulty: 'normal' } },
  takesLists: true,
  narration,
  better: 'lower',
  deal,

  parse,
  format: (move) => (move.type === 'spell' ? move.word : `/${move.type}`),

  tally(view) {
    const { standings, status, total } = view;
    const rows = Array.from({ length: Math.ceil(total / EMOJI_ROW) }, (_, row) =>
      standings.slice(row * EMOJI_ROW, (row + 1) * EMOJI_ROW),
    );
    return {
      players: 1,
      ...(status === 'won' && { score: total - starsOf(view) }),
      emoji: rows.map((row) => row.map((standing) => EMOJI[standing]).join('')),
    };
  },

  caption: ({ level }, { category, path }) =>
    path ? [msg('places.path')] : choiceNames('spell', { level, category }),
  wordResults({ results, written = [], lang }) {
    // The teacher sees how a test is going, though its pupil does not.
    const marked = written.map((one) => ({
      ...one,
      right: spellingsOf(one).some((word) => judge.isRight(one.typed, word, lang)),
    }));
    return [...results, ...marked].map(({ word, right, typed, cue }) => ({
      word,
      right,
      typed,
      // A grid tells heard from seen, and a riddle's word was neither.
      ...(cue && cue !== 'clued' && { cue }),
    }));
  },
  wordsGlimpsed: ({ glimpsed = [] }) => glimpsed,
  wordsTried: ({ lang, level, results }) => ({
    lang,
    words: results.map((result) => ({ level, ...result })),
  }),
  wordsWon: ({ lang, results, standings }) => ({
    lang,
    words: results.flatMap(({ word }, at) => (/star|mended/.test(standings[at] ?? '') ? word : [])),
  }),
  controls: ({ turn }) => ({ scene: `${turn}` }),
  simulation: () =>
    Promise.resolve({
      policies: { best: () => (view) => ({ type: 'spell', word: view.cue?.word ?? '' }) },
    }),
  race: async () => (await import('./race.ts')).race,
  coach: async () => (await import('./coach.ts')).coach,
};
