import * as v from 'valibot';
import { headingSchema, type AssignmentHeading } from './assignment.ts';
import type { WordResult } from './game.ts';

export const MAX_LESSON_WORDS = 2000;

/** A first try at a word. Without `typed`, it was typed as the list has it. */
export interface Answer extends Pick<WordResult, 'right' | 'cue'> {
  readonly typed?: string;
  /** When it was given, by its device's clock. A code leaves this out, to stay short. */
  readonly at?: number;
}

/** One pupil's go at an assignment: the first try at each word. Whatever follows is practice. */
export interface Attempt {
  /** The same in every hand-in of this attempt. It says nothing else about the pupil. */
  readonly id: string;
  readonly pupil: string;
  /** In milliseconds since 1970. Early hand-ins do not say. */
  readonly began?: number;
  /** For each word, or null if it was not reached. */
  readonly tries: readonly (Answer | null)[];
}

/** What was asked of every pupil in one grid. */
export interface Questions {
  readonly lesson: string;
  /** Early links had none. */
  readonly assignment?: AssignmentHeading;
  /** The list's name and language. */
  readonly list: string;
  readonly lang?: string;
  readonly game: string;
  readonly level?: string;
  readonly words: readonly string[];
}

/** An attempt on its way to the teacher. It holds the questions too, so they need nothing else. */
export interface HandIn extends Attempt, Questions {
  /** From a pupil who has a card: their id in the class. */
  readonly pupilId?: string;
}

const label = v.pipe(v.string(), v.maxLength(400));
const text = v.pipe(v.string(), v.maxLength(1000));

export const answerSchema: v.GenericSchema<Answer> = v.object({
  right: v.boolean(),
  typed: v.optional(text),
  at: v.optional(v.pipe(v.number(), v.safeInteger())),
  cue: v.optional(v.picklist(['heard', 'seen'])),
});

export const handInSchema: v.GenericSchema<HandIn> = v.pipe(
  v.object({
    id: label,
    pupil: label,
    pupilId: v.optional(label),
    began: v.optional(v.pipe(v.number(), v.safeInteger())),
    lesson: label,
    assignment: v.optional(headingSchema),
    list: label,
    lang: v.optional(v.pipe(v.string(), v.regex(/^[\w-]{1,35}$/))),
    game: label,
    level: v.optional(label),
    words: v.pipe(v.array(text), v.minLength(1), v.maxLength(MAX_LESSON_WORDS)),
    tries: v.array(v.nullable(answerSchema)),
  }),
  v.check(({ words, tries }) => words.length === tries.length),
);
