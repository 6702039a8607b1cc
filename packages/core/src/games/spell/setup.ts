import type { Alphabet } from '../../base/words/alphabet.ts';
import type { Entry } from '../../base/words/list.ts';
import type { DealRequest } from '../../engine/game.ts';
import { keysFor } from './keys.ts';
import { MAX_OTHER_SPELLINGS, MAX_SENTENCE } from './schemas.ts';
import { LEVELS, type Setup, type Word } from './types.ts';

export const wordLanguage = ({ options, lang }: DealRequest): string =>
  String(options['word-lang'] ?? lang);

/** The keys are those of all the words that might have been dealt, so that they give little away. */
export function setupOf(
  { options }: DealRequest,
  words: readonly Omit<Word, 'level'>[],
  source: { words: readonly Entry[]; alphabet: Alphabet; lang: string },
): Setup {
  return {
    level: LEVELS.find((level) => level === options.level) ?? 'type',
    lang: source.lang,
    keys: keysFor([...source.words, ...words], source.alphabet, source.lang),
    words: words.map(({ word, also, hint, picture }) => ({
      word,
      ...(also?.length && { also: also.slice(0, MAX_OTHER_SPELLINGS) }),
      ...(hint && { hint: hint.slice(0, MAX_SENTENCE) }),
      ...(picture && (options.pictures === true || !hint) && { picture }),
    })),
    ...(options.test === true && { isTest: true }),
  };
}
