import type { Content } from '../../../engine/content.ts';
import type { DealRequest } from '../../../engine/game.ts';
import { withDefaults, type Options } from '../../../engine/options.ts';
import { seeded } from '../../../base/random.ts';
import { isRefusal } from '../../../base/refusal.ts';
import type { Alphabet } from '../../../base/words/alphabet.ts';
import { game } from '../game.ts';
import { rules } from '../rules.ts';
import type { Move, Setup } from '../types.ts';

export const alphabetOf = (lang: string, letters: string): Alphabet => ({
  lang,
  letters,
  keyboard: [letters],
});
export const english = alphabetOf('en', 'abcdefghijklmnopqrstuvwxyz');

export const classic = (word: string, more: object = {}): Setup => ({
  mode: 'classic',
  alphabet: english,
  lives: 7,
  topic: 'animals',
  word,
  ...more,
});

export const versus = (mode: 'evil' | 'reverse', words: string[], more: object = {}): Setup => ({
  mode,
  alphabet: english,
  lives: 7,
  topic: 'any',
  words,
  ...more,
});

/** Plays typed lines, and moves that nobody types. `refused` is about the last of them. */
export function play(setup: Setup, ...inputs: (string | Move)[]) {
  let state = rules.start(setup);
  let refusal;
  let events = [];
  for (const input of inputs) {
    const parsed =
      typeof input === 'string' ? game.parse(input, rules.view(state)) : { moves: [input] };
    const result = isRefusal(parsed) ? parsed : rules.step(state, parsed.moves[0], 0);
    refusal = isRefusal(result) ? result : undefined;
    events = isRefusal(result) ? [] : result.events;
    if (!isRefusal(result)) state = result.state;
  }
  const view = rules.view(state);
  return {
    ...view,
    view,
    events,
    shown: view.pattern.join(''),
    refusal,
    refused: refusal?.refused,
  };
}

const ANIMALS = { en: ['cat', 'dog', 'zebra'], es: ['gato', 'perro', 'zebra'] };

export const contentWith = (pool: string[]): Content =>
  ({
    languages: [{ tag: 'en' }, { tag: 'es' }],
    wordLanguages: async () => [{ tag: 'en' }, { tag: 'es' }],
    alphabet: async (lang) => ({ ...english, lang }),
    alphabetFor: async () => english,
    pool: async () => pool,
    words: async (lang, category) =>
      ANIMALS[lang].map((word, index) => ({
        key: ANIMALS.en[index],
        word,
        hint: `${lang} ${category} clue ${index}`,
      })),
    dailyWord: async () => ({ key: 'dog', word: 'dog', hint: 'It barks.', category: 'animals' }),
  }) as Content;

export const request = (options: Options, more: Partial<DealRequest> = {}): DealRequest => ({
  options: withDefaults(game.options, options),
  lang: 'en',
  content: contentWith([]),
  seen: {},
  random: seeded('hangman'),
  ...more,
});

export const listOf = (words: string[]) => ({
  name: 'Week 1',
  alphabet: english,
  words: words.map((word) => ({ word })),
});
