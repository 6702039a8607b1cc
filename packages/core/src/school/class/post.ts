// What passes between a teacher's device and a pupil's.
import * as v from 'valibot';
import { isDate } from '../../base/date.ts';
import { wordListSchema } from '../../base/words/list-schema.ts';
import { headingSchema, type Assignment } from '../../engine/assignment.ts';
import { answerSchema, MAX_LESSON_WORDS, type Attempt } from '../../engine/hand-in.ts';
import { FORMAT, optionsSchema } from '../../engine/record.ts';

const WORK_KINDS = ['practice', 'test'] as const;

/** An assignment of a class. Its `date` is the day that it opens. */
export interface ClassWork extends Assignment {
  readonly kind: (typeof WORK_KINDS)[number];
  /** Late work is still taken. */
  readonly due?: string;
  /** The id of the test that this one repeats. */
  readonly retestOf?: string;
  /** Names the teacher's recording of the words. */
  readonly voice?: string;
}

/** As a link carries it. */
export function assignmentOf({ id, date, number, list, game, options }: ClassWork): Assignment {
  return { id, date, number, list, game, options };
}

/** All that one pupil's card opens. */
export interface PupilPost {
  readonly format: typeof FORMAT;
  readonly class: { readonly name: string };
  readonly pupil: { readonly id: string; readonly name: string; readonly picture: string };
  /** The earliest to open comes first. */
  readonly work: readonly ClassWork[];
}

/** An attempt without a name: the card that it came by says whose it is. */
export type Tries = Omit<Attempt, 'pupil'>;

export interface PupilHandIn {
  readonly format: typeof FORMAT;
  readonly assignment: string;
  readonly attempt: Tries;
}

export const idSchema: v.GenericSchema<string> = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
export const dateSchema: v.GenericSchema<string> = v.pipe(v.string(), v.check(isDate));
export const nameSchema: v.GenericSchema<string> = v.pipe(v.string(), v.maxLength(400));

export const workSchema: v.GenericSchema<ClassWork> = v.intersect([
  headingSchema,
  v.object({
    list: wordListSchema,
    game: v.string(),
    options: optionsSchema,
    kind: v.picklist(WORK_KINDS),
    due: v.optional(dateSchema),
    retestOf: v.optional(idSchema),
    voice: v.optional(v.string()),
  }),
]);

export const pupilPostSchema: v.GenericSchema<PupilPost> = v.object({
  format: v.literal(FORMAT),
  class: v.object({ name: nameSchema }),
  pupil: v.object({ id: idSchema, name: nameSchema, picture: nameSchema }),
  work: v.array(workSchema),
});

export const triesSchema: v.GenericSchema<Tries> = v.object({
  id: nameSchema,
  began: v.optional(v.pipe(v.number(), v.safeInteger())),
  tries: v.pipe(v.array(v.nullable(answerSchema)), v.maxLength(MAX_LESSON_WORDS)),
});

export const pupilHandInSchema: v.GenericSchema<PupilHandIn> = v.object({
  format: v.literal(FORMAT),
  assignment: idSchema,
  attempt: triesSchema,
});
