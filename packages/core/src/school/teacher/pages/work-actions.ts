// What can follow from an assignment.
import { msg } from '../../../base/message.ts';
import { TEST_GAME } from '../../../engine/catalogue.ts';
import { action, type Action, type Outcome } from '../../../shell/controller.ts';
import { reopen, replaceWith } from '../../../shell/navigation.ts';
import type { SetWork } from '../../class/class.ts';
import { retest } from '../../class/set-work.ts';
import { scoreOf, type ClassGrid } from '../../progress/grid.ts';
import type { OpenClass } from './class-page.ts';

/** After a test, for those who missed a word. After practice, its test. */
export function testActions(
  { session, schoolClass, change }: OpenClass,
  work: SetWork,
  grid: ClassGrid,
): Action[] {
  if (work.game !== TEST_GAME || work.date > session.today()) return [];
  const again = (pupils?: readonly string[]) => async (): Promise<Outcome> => {
    const setting = retest(session.host, schoolClass, work, pupils);
    await change(setting);
    session.notify(msg('set.done', { name: work.list.name }));
    return replaceWith({ page: 'class-work', id: schoolClass.id, work: setting.work.id });
  };
  const all = work.isPast ? grid.pupils.map(({ id }) => id) : undefined;
  if (work.kind === 'practice')
    return [action('set-test', again(all), { kind: 'take-test', icon: '🐝' })];
  if (grid.pupils.every((pupil) => scoreOf(pupil).tried === 0)) return [];
  const missed = grid.pupils.filter(({ tries }) => tries.some((tried) => tried?.right === false));
  const some = action('retest', again(missed.map(({ id }) => id)), {
    ...{ kind: 'retry', icon: '🔄', role: 'primary' },
    detail: msg('work.retest-for', { count: missed.length }),
  });
  return [
    ...(missed.length > 0 ? [some] : []),
    action('retest-all', again(all), { kind: 'retry', icon: '🔄', role: 'minor' }),
  ];
}

/** Takes back a term that was set by mistake: this, and the weeks like it that have not opened. */
export function withdrawRest(
  { session, schoolClass, change }: OpenClass,
  work: SetWork,
): Action | undefined {
  const rest = schoolClass.work.filter(
    ({ date, kind, group }) =>
      date > work.date && date > session.today() && kind === work.kind && group === work.group,
  );
  async function withdraw(): Promise<Outcome> {
    await change(
      ...[work, ...rest].map(({ id }) => ({ kind: 'work', work: id, isWithdrawn: true }) as const),
    );
    return reopen;
  }
  const label = msg('work.withdraw-rest', { count: rest.length });
  return rest.length > 0
    ? action('withdraw-rest', withdraw, { label, kind: 'delete', role: 'minor' })
    : undefined;
}
