import * as v from 'valibot';

export const MAX_LESSON_WORDS = 2000;

/** A pupil's first tries at a lesson. It holds the words too, so the teacher needs nothing else. */
export interface HandIn {
  /** The same for every hand-in of one pupil in one lesson. It says nothing else about them. */
  readonly id: string;
  readonly pupil: string;
  readonly lesson: string;
  /** The list's name. */
  readonly list: string;
  readonly game: string;
  readonly level?: string;
  readonly words: readonly string[];
  /** For each word, or null if it was not reached. Without `typed`, it was typed as the list has it. */
  readonly tries: readonly ({ readonly right: boolean; readonly typed?: string } | null)[];
}

const label = v.pipe(v.string(), v.maxLength(400));
const text = v.pipe(v.string(), v.maxLength(1000));

export const handInSchema: v.GenericSchema<HandIn> = v.pipe(
  v.object({
    id: label,
    pupil: label,
    lesson: label,
    list: label,
    game: label,
    level: v.optional(label),
    words: v.pipe(v.array(text), v.minLength(1), v.maxLength(MAX_LESSON_WORDS)),
    tries: v.array(v.nullable(v.object({ right: v.boolean(), typed: v.optional(text) }))),
  }),
  v.check(({ words, tries }) => words.length === tries.length),
);
