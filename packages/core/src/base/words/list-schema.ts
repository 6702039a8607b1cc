import * as v from 'valibot';
import { alphabetSchema } from './alphabet.ts';
import { MAX_LIST_NAME, type WholeList, type WordList } from './list.ts';

const word = v.pipe(v.string(), v.maxLength(1000));
const name = v.pipe(v.string(), v.maxLength(MAX_LIST_NAME));
const words = v.pipe(
  v.array(v.object({ word, also: v.optional(v.array(word)), hint: v.optional(v.string()) })),
  v.minLength(1),
);
const list = {
  name,
  words,
  alphabet: alphabetSchema,
  lang: v.optional(v.pipe(v.string(), v.regex(/^[\w-]{1,35}$/))),
};

export const wordListSchema: v.GenericSchema<WordList> = v.object(list);

export const wholeListSchema: v.GenericSchema<WholeList> = v.object({
  ...list,
  sections: v.optional(v.array(v.object({ name, tip: v.optional(v.string()), words }))),
  section: v.optional(name),
  credit: v.optional(v.string()),
  isLangGuess: v.optional(v.boolean()),
});
