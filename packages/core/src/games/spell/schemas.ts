import * as v from 'valibot';
import { printable } from '../../base/text.ts';
import { pictureSchema } from '../../base/words/picture.ts';
import { LEVELS, type Move, type Setup } from './types.ts';

/** The most words in one game, which keeps records and codes small. */
export const MAX_WORDS = 100;
/** Sixty letters, with room for their marks and the spaces between them. */
export const MAX_TEXT = 400;
export const MAX_SENTENCE = 1000;
export const MAX_OTHER_SPELLINGS = 20;

const upTo = (length: number) => v.pipe(v.string(), v.maxLength(length));
const word = v.pipe(
  upTo(MAX_TEXT),
  v.regex(/\p{L}/u),
  v.check((text) => printable(text) === text),
);

const words = v.pipe(
  v.array(
    v.object({
      word,
      also: v.optional(v.pipe(v.array(word), v.maxLength(MAX_OTHER_SPELLINGS))),
      alike: v.optional(v.pipe(v.array(word), v.maxLength(MAX_OTHER_SPELLINGS))),
      hint: v.optional(upTo(MAX_SENTENCE)),
      picture: v.optional(pictureSchema),
      level: v.optional(v.picklist(LEVELS)),
      isMet: v.optional(v.literal(true)),
    }),
  ),
  v.minLength(1),
  v.maxLength(MAX_WORDS),
);

export const setupSchema: v.GenericSchema<unknown, Setup> = v.object({
  level: v.picklist(LEVELS),
  lang: v.pipe(v.string(), v.regex(/^[\w-]{1,35}$/)),
  keys: v.pipe(v.array(upTo(100)), v.maxLength(10)),
  words,
  ladder: v.optional(words),
  isTest: v.optional(v.literal(true)),
});

const promises = { dictated: v.optional(v.literal(true)), clued: v.optional(v.literal(true)) };

export const moveSchema: v.GenericSchema<unknown, Move> = v.variant('type', [
  v.object({ type: v.literal('spell'), word: upTo(MAX_TEXT), ...promises }),
  v.object({ type: v.literal('pass'), ...promises }),
  v.object({ type: v.literal('look') }),
  v.object({ type: v.literal('resign') }),
]);
