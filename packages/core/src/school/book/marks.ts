// The index of a class's marks. A year has some 80,000 answers, and opening the book reads only
// this. It is worked out from the sheets, and safe to delete.
import * as v from 'valibot';
import { FORMAT } from '../../engine/record.ts';
import { amendment, checkWith, type Journal } from '../../storage/journal.ts';
import type { SchoolClass, SetWork } from '../class/class.ts';
import { classFolder } from '../class/kept.ts';
import { triesByPupil } from './grid.ts';
import { addToSheet, sheetOf, sheetsKept, type Result } from './results.ts';

/** Three lists that run side by side, which are quicker to check than a record for each pupil. */
const columnSchema = v.object({
  work: v.string(),
  revision: v.number(),
  pupils: v.array(v.string()),
  right: v.array(v.number()),
  tried: v.array(v.number()),
});
const marksSchema = v.object({ format: v.literal(FORMAT), columns: v.array(columnSchema) });

export interface Column {
  readonly work: string;
  /** Of the sheet that it was worked out from. */
  readonly revision: number;
  readonly pupils: string[];
  readonly right: number[];
  readonly tried: number[];
}

const keyOf = (id: string): string => `${classFolder(id)}/marks`;

function amendMarks(
  journal: Journal,
  id: string,
  change: (columns: Column[]) => Column[],
): Promise<void> {
  const write = amendment<v.InferOutput<typeof marksSchema>>(keyOf(id), marksSchema, (kept) => ({
    format: FORMAT,
    columns: change(kept?.columns ?? []),
  }));
  return journal.write({ ...write, topic: classFolder(id) });
}

async function columnOf(journal: Journal, id: string, work: SetWork): Promise<Column> {
  const { revision, results } = await sheetOf(journal, id, work.id);
  const tries = triesByPupil(work, results);
  const rows = [...tries.values()];
  return {
    ...{ work: work.id, revision, pupils: [...tries.keys()] },
    right: rows.map((row) => row.filter((tried) => tried?.right).length),
    tried: rows.map((row) => row.filter(Boolean).length),
  };
}

/** Another window may have marked a later sheet meanwhile. */
async function markAfresh(
  journal: Journal,
  id: string,
  all: readonly SetWork[],
): Promise<Column[]> {
  const { result: fresh, allRead } = await journal.audit(() =>
    Promise.all(all.map((work) => columnOf(journal, id, work))),
  );
  if (!allRead || fresh.length === 0) return fresh;
  await amendMarks(journal, id, (kept) => {
    const oldestFirst = [...kept, ...fresh].sort((a, b) => a.revision - b.revision);
    return [...new Map(oldestFirst.map((column) => [column.work, column])).values()];
  });
  return fresh;
}

/** By the assignment's id. One that nobody has begun has none. */
export async function marksOf(
  journal: Journal,
  { id, work }: SchoolClass,
): Promise<Map<string, Column>> {
  const [kept, hasSheet] = await Promise.all([
    journal.open(keyOf(id), checkWith(marksSchema)),
    sheetsKept(journal, id),
  ]);
  const columns = new Map<string, Column>(kept?.columns.map((column) => [column.work, column]));
  const unmarked = work.filter((one) => !columns.has(one.id) && hasSheet(one.id));
  for (const column of await markAfresh(journal, id, unmarked)) columns.set(column.work, column);
  return columns;
}

/**
 * Writes some sheets again, each with any more results. The old marks go first, so that a kill at
 * any moment leaves none that are out of date.
 */
export async function changeSheets(
  journal: Journal,
  schoolClass: SchoolClass,
  sheets: ReadonlyMap<string, readonly Result[]>,
): Promise<void> {
  if (sheets.size === 0) return;
  const { id, work } = schoolClass;
  await amendMarks(journal, id, (kept) => kept.filter((column) => !sheets.has(column.work)));
  for (const [key, some] of sheets) await addToSheet(journal, schoolClass, key, some);
  const changed = work.filter((one) => sheets.has(one.id));
  await markAfresh(journal, id, changed);
}

export function keepResults(
  journal: Journal,
  schoolClass: SchoolClass,
  results: readonly Result[],
): Promise<void> {
  const sheets = new Map<string, Result[]>(results.map((result) => [result.work, []]));
  for (const result of results) sheets.get(result.work)?.push(result);
  return changeSheets(journal, schoolClass, sheets);
}
