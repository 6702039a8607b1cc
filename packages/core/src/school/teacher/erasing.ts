// Taking an erased pupil out of all that a device keeps beside the class's log, and out of the postbox.
import * as v from 'valibot';
import { canonical } from '../../base/json.ts';
import { allHandIns, eraseHandIn } from '../../storage/hand-ins.ts';
import type { Journal } from '../../storage/journal.ts';
import { entered, enteredSchema } from '../book/entered.ts';
import { changeSheets } from '../book/marks.ts';
import { allResults, type Result } from '../book/results.ts';
import { changeSchema, without } from '../class/changes.ts';
import { erasedCards, type SchoolClass } from '../class/class.ts';
import { classList } from '../class/documents.ts';
import type { Erased } from '../postbox/ledger.ts';
import { problems } from './arrivals.ts';

/** The pupils of whom this device has nothing left. It is written last, so a kill only puts the work off. */
const finished = classList('erased', v.string());

/** Codes and rooms' rows are kept outside the class too, under whatever name was typed. */
async function eraseHandIns(
  journal: Journal,
  { erased }: SchoolClass,
  theirs: readonly Result[],
): Promise<void> {
  const matched = new Set(
    theirs.flatMap((one) => (one.matched === undefined ? [] : one.attempt.id)),
  );
  for (const { handIn } of (await allHandIns(journal)).flat()) {
    if (matched.has(handIn.id) || erased.has(handIn.pupilId ?? ''))
      await eraseHandIn(journal, handIn);
  }
}

export async function finishErasing(journal: Journal, schoolClass: SchoolClass): Promise<void> {
  const { id, erased } = schoolClass;
  if (erased.size === 0) return;
  if ((await finished.read(journal, id)).length === erased.size) return;
  const isTheirs = ({ pupil = '' }: Result): boolean => erased.has(pupil);
  const cards = erasedCards(schoolClass);
  const { allRead } = await journal.audit(async () => {
    const theirs = (await allResults(journal, schoolClass)).filter(isTheirs);
    await eraseHandIns(journal, schoolClass, theirs);
    await changeSheets(journal, schoolClass, new Map(theirs.map(({ work }) => [work, []])));
    await entered.change(journal, id, (all) => all.filter(({ result }) => !isTheirs(result)));
    await problems.change(journal, id, (all) => all.filter(({ card }) => !cards.includes(card)));
  });
  if (allRead) await finished.change(journal, id, () => [...erased.keys()]);
}

export function erasedFrom(schoolClass: SchoolClass): Erased {
  const pupils = new Set<unknown>(schoolClass.erased.keys());
  return {
    cards: erasedCards(schoolClass),
    covers: (item) =>
      v.is(enteredSchema, item)
        ? pupils.has(item.result.pupil)
        : v.is(changeSchema, item) && canonical(without(pupils, item) ?? null) !== canonical(item),
  };
}
