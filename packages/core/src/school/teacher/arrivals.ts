// Hand-ins from the postbox. One that cannot be used is named, and costs the others nothing.
import * as v from 'valibot';
import { isRefusal } from '../../base/refusal.ts';
import { checkWith, type Journal } from '../../storage/journal.ts';
import { wordsOf } from '../book/grid.ts';
import { keepResults } from '../book/marks.ts';
import type { Result } from '../book/results.ts';
import { erasedCards, pupilWithCard, type SchoolClass } from '../class/class.ts';
import { classList, type ClassList } from '../class/documents.ts';
import { pupilHandInSchema } from '../class/post.ts';
import type { Arrival } from '../postbox/teacher.ts';

const PROBLEMS = ['damaged', 'forged', 'newer'] as const;
/** One card can send any amount of rubbish, and must not fill the teacher's device. */
const MOST_A_CARD = 20;

export interface Problem {
  readonly id: string;
  readonly card: string;
  readonly problem: (typeof PROBLEMS)[number];
  /** Of one that may yet be read: by a later release, or once another device's change has come. */
  readonly work?: unknown;
  /** The teacher has read about it. */
  readonly isSeen?: boolean;
}

export const problems: ClassList<Problem> = classList(
  'problems',
  v.object({
    id: v.string(),
    card: v.string(),
    problem: v.picklist(PROBLEMS),
    work: v.optional(v.unknown()),
    isSeen: v.optional(v.boolean()),
  }),
);

function read(schoolClass: SchoolClass, arrival: Arrival): Result | Problem {
  if ('problem' in arrival) return arrival;
  const { id, card } = arrival;
  const handIn = checkWith(pupilHandInSchema)(arrival.work);
  if (isRefusal(handIn)) {
    return handIn.refused === 'newer'
      ? { ...arrival, problem: 'newer' }
      : { id, card, problem: 'damaged' };
  }
  const { assignment, attempt } = handIn;
  const work = [...schoolClass.work, ...schoolClass.withdrawn].find((one) => one.id === assignment);
  const pupil = pupilWithCard(schoolClass, card)?.id;
  if (!work || !pupil) return { id, card, problem: 'forged', work: handIn };
  if (attempt.tries.length !== wordsOf(work).length) return { id, card, problem: 'damaged' };
  return { work: work.id, pupil, attempt };
}

export async function receive(
  journal: Journal,
  schoolClass: SchoolClass,
  arrivals: readonly Arrival[],
): Promise<void> {
  const known = await problems.read(journal, schoolClass.id);
  const waiting = known.flatMap(({ id, card, work }) => (work ? { id, card, work } : []));
  const erased = erasedCards(schoolClass);
  const taken = [...waiting, ...arrivals].filter(({ card }) => !erased.includes(card));
  const all = taken.map((arrival) => read(schoolClass, arrival));
  const bad = all.filter((one) => 'problem' in one);
  await keepResults(
    journal,
    schoolClass,
    all.filter((one) => 'attempt' in one),
  );
  if (bad.length + known.length === 0) return;
  // One that was damaged comes again under the same id.
  const sound = new Set(taken.flatMap(({ id }, at) => (all[at] && 'attempt' in all[at] ? id : [])));
  await problems.change(journal, schoolClass.id, (kept) => {
    const still = kept.filter(({ id, work }) =>
      work ? bad.some((one) => one.id === id) : !sound.has(id),
    );
    const once = [...new Map([...still, ...bad, ...still].map((one) => [one.id, one])).values()];
    const cards = [...new Set(once.map(({ card }) => card))];
    return cards.flatMap((card) => once.filter((one) => one.card === card).slice(-MOST_A_CARD));
  });
}
