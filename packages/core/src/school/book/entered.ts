// Results that came without a card, by a code or from a room. No server has them from a pupil, so
// they are listed here too, and go to the teacher's other devices with the class's changes.
import * as v from 'valibot';
import type { Journal } from '../../storage/journal.ts';
import type { SchoolClass } from '../class/class.ts';
import { classList, type ClassList } from '../class/documents.ts';
import { keepResults } from './marks.ts';
import { merged, resultSchema, withoutErased, type Result } from './results.ts';

export interface Entered {
  readonly kind: 'result';
  readonly result: Result;
}

export const enteredSchema: v.GenericSchema<Entered> = v.object({
  kind: v.literal('result'),
  result: resultSchema,
});

export const entered: ClassList<Entered> = classList('entered', enteredSchema);

export async function enterResults(
  journal: Journal,
  schoolClass: SchoolClass,
  results: readonly Result[],
): Promise<void> {
  if (results.length === 0) return;
  // A room sends an attempt again with each answer, and only the fullest is kept.
  await entered.change(journal, schoolClass.id, (items) =>
    withoutErased(
      schoolClass,
      merged(
        items.map(({ result }) => result),
        results,
      ),
    ).map((result) => ({ kind: 'result', result })),
  );
  await keepResults(journal, schoolClass, results);
}
