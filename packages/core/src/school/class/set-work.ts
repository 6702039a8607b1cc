// Setting work for a class: one list, a term of them, or a test again.
import { addDays, isDate, localDate } from '../../base/date.ts';
import { isRefusal, refuse, type Refusal } from '../../base/refusal.ts';
import type { WordList } from '../../base/words/list.ts';
import { LIST_GAME, TEST_GAME } from '../../engine/catalogue.ts';
import type { Host } from '../../shell/host.ts';
import type { Journal } from '../../storage/journal.ts';
import { draftAssignment, linkOf, type Plan } from '../assign.ts';
import type { Edit } from './changes.ts';
import type { SchoolClass, SetWork } from './class.ts';
import { edit, newId } from './kept.ts';
import type { ClassWork } from './post.ts';
import { groupNamed } from './pupils.ts';

export interface WorkPlan extends Omit<Plan, 'label'> {
  readonly kind: ClassWork['kind'];
  /** Without it, the whole class. */
  readonly group?: string;
  /** Without it, today. */
  readonly opens?: string;
  readonly due?: string;
}

type Setting = Extract<Edit, { kind: 'set' }>;

/** One try at each word, and nothing of it shown before the end. */
const AS_A_TEST = { level: 'type', test: true } as const;

/** Tells it from others that look the same. */
function numbered({ work: all }: SchoolClass, work: ClassWork, group?: string): ClassWork {
  const alike = all.filter(
    (other) =>
      other.list.name === work.list.name &&
      other.date === work.date &&
      other.kind === work.kind &&
      other.group === group,
  );
  const numbers = alike.map(({ number = 1 }) => number);
  return { ...work, number: numbers.length > 0 ? Math.max(...numbers) + 1 : undefined };
}

/** The edit that would set it, or why it cannot be set. */
export function settingOf(host: Host, schoolClass: SchoolClass, plan: WorkPlan): Setting | Refusal {
  const { kind, due, opens } = plan;
  const wrong = [opens, due].find((date) => date !== undefined && !isDate(date));
  if (wrong !== undefined) return refuse('classes', 'date', { date: wrong });
  if (opens && due && due < opens) return refuse('classes', 'due-early');
  if (!opens && due && due < localDate(host.clock.date()))
    return refuse('classes', 'due-past', { date: due });
  if (kind === 'test' && plan.game.id === LIST_GAME) return refuse('classes', 'test-game');
  const group = plan.group && groupNamed(schoolClass.groups, plan.group);
  if (plan.group !== undefined && !group) {
    return refuse('classes', 'no-group', { name: plan.group });
  }
  const draft = draftAssignment(host, plan);
  const { test: _test, ...practice } = draft.options;
  const options = kind === 'test' ? { ...practice, ...AS_A_TEST } : practice;
  const work = { ...draft, date: opens ?? draft.date, options, kind, due };
  const link = linkOf(work);
  return isRefusal(link) ? link : { kind: 'set', work: numbered(schoolClass, work, group), group };
}

export async function setWork(
  host: Host,
  journal: Journal,
  schoolClass: SchoolClass,
  plan: WorkPlan,
): Promise<ClassWork | Refusal> {
  const setting = settingOf(host, schoolClass, plan);
  if (isRefusal(setting)) return setting;
  await edit(host, journal, schoolClass.id, [setting]);
  return setting.work;
}

/** One plan for each list, each a week after the last. */
export function weekByWeek(
  plan: WorkPlan & { readonly opens: string },
  lists: readonly WordList[],
): WorkPlan[] {
  return lists.map((list, week) => ({
    ...plan,
    list,
    opens: addDays(plan.opens, 7 * week),
    due: plan.due && addDays(plan.due, 7 * week),
  }));
}

/** The same words and recording as a new test, from today for a week, for some pupils or the same ones. */
export function retest(
  host: Host,
  schoolClass: SchoolClass,
  { id, kind, list, options, voice, group, pupils: same }: SetWork,
  pupils: readonly string[] | undefined = same,
): Setting {
  const date = localDate(host.clock.date());
  const work: ClassWork = {
    ...{ id: newId(host), date, due: addDays(date, 7), kind: 'test' },
    retestOf: kind === 'test' ? id : undefined,
    ...{ list, game: TEST_GAME, options: { ...options, ...AS_A_TEST }, voice },
  };
  return { kind: 'set', work: numbered(schoolClass, work, group), group, pupils };
}
