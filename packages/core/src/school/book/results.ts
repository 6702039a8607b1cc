// A class's results, in one document, a sheet, for each assignment.
import * as v from 'valibot';
import { FORMAT } from '../../engine/record.ts';
import { amendment, checkWith, keyFor, type Journal } from '../../storage/journal.ts';
import type { SchoolClass } from '../class/class.ts';
import { classFolder } from '../class/kept.ts';
import { idSchema, triesSchema, type Tries } from '../class/post.ts';

/** One attempt at one assignment. */
export interface Result {
  readonly work: string;
  /** Missing once the teacher has said that it is nobody's. */
  readonly pupil?: string;
  readonly attempt: Tries;
  /** For one that came without a card: when it was given to this pupil. The latest word holds. */
  readonly matched?: number;
}

export const resultSchema: v.GenericSchema<Result> = v.object({
  work: idSchema,
  pupil: v.optional(idSchema),
  attempt: triesSchema,
  matched: v.optional(v.number()),
});

export interface Sheet {
  /** Grows with every change. */
  readonly revision: number;
  readonly results: readonly Result[];
}

const sheetSchema = v.object({
  format: v.literal(FORMAT),
  revision: v.number(),
  results: v.array(resultSchema),
});

const sheetKey = (id: string, work: string): string => `${classFolder(id)}/results/${keyFor(work)}`;

/** One pupil cannot add to another's attempt by naming it. */
const identityOf = ({ work, pupil, attempt, matched }: Result): string =>
  JSON.stringify([work, matched === undefined && pupil, attempt.id]);

/** An attempt counts once. A fuller hand-in fills it in, and a first try never changes. */
export function merged(kept: readonly Result[], incoming: readonly Result[]): Result[] {
  const all = new Map(kept.map((result) => [identityOf(result), result]));
  for (const result of incoming) {
    const before = all.get(identityOf(result)) ?? result;
    const tries = before.attempt.tries.map(
      (first, at) => first ?? result.attempt.tries[at] ?? null,
    );
    const owner = (result.matched ?? 0) > (before.matched ?? 0) ? result : before;
    all.set(identityOf(result), { ...owner, attempt: { ...before.attempt, tries } });
  }
  return [...all.values()];
}

export async function sheetOf(journal: Journal, id: string, work: string): Promise<Sheet> {
  const sheet = await journal.open(sheetKey(id, work), checkWith(sheetSchema));
  return sheet ?? { revision: 0, results: [] };
}

/** Gives the way to tell which assignments have a sheet. */
export async function sheetsKept(journal: Journal, id: string): Promise<(work: string) => boolean> {
  const names = new Set((await journal.list(`${classFolder(id)}/results`)).map(({ name }) => name));
  return (work) => names.has(keyFor(work));
}

export const withoutErased = ({ erased }: SchoolClass, results: readonly Result[]): Result[] =>
  results.filter(({ pupil = '' }) => !erased.has(pupil));

/** `results` are all of one assignment. `changeSheets` calls this, and keeps the marks in step. */
export function addToSheet(
  journal: Journal,
  schoolClass: SchoolClass,
  work: string,
  results: readonly Result[],
): Promise<void> {
  const { id } = schoolClass;
  const write = amendment<v.InferOutput<typeof sheetSchema>>(
    sheetKey(id, work),
    sheetSchema,
    (kept) => ({
      format: FORMAT,
      revision: (kept?.revision ?? 0) + 1,
      results: withoutErased(schoolClass, merged(kept?.results ?? [], results)),
    }),
  );
  return journal.write({ ...write, topic: classFolder(id) });
}

/** Those of withdrawn work too. */
export async function allResults(journal: Journal, schoolClass: SchoolClass): Promise<Result[]> {
  const { id, work, withdrawn } = schoolClass;
  const sheets = [...work, ...withdrawn].map((one) => sheetOf(journal, id, one.id));
  return (await Promise.all(sheets)).flatMap(({ results }) => results);
}
