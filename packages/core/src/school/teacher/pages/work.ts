// One assignment: who has done it, its grid, and what can be done about it.
import { msg, verbatim } from '../../../base/message.ts';
import { refuse } from '../../../base/refusal.ts';
import { TEST_GAME } from '../../../engine/catalogue.ts';
import type { At } from '../../../shell/address.ts';
import { action, back, page, type Outcome } from '../../../shell/controller.ts';
import { goBack, open, reopen } from '../../../shell/navigation.ts';
import type { Block } from '../../../shell/blocks.ts';
import { gridIdOf, handInsOf } from '../../../storage/hand-ins.ts';
import { questionsOfAssignment } from '../../assign.ts';
import { gridOfWork } from '../../book/grid.ts';
import { sheetOf } from '../../book/results.ts';
import { lastDayOf } from '../../class/class.ts';
import { assignmentOf } from '../../class/post.ts';
import { dayNames } from '../../days.ts';
import { hardestListAction } from '../../pages/hardest-list.ts';
import { sortablePage } from '../../pages/sorting.ts';
import { scoreOf, type ClassGrid } from '../../progress/grid.ts';
import { commonSlips } from '../../progress/slips.ts';
import { resultBlocks } from '../../report.ts';
import type { ClassRoute } from './class-page.ts';
import { dateRow } from './set-form.ts';
import { detailOfWork } from './wording.ts';
import { testActions, withdrawRest } from './work-actions.ts';

/** Counts those who are done, and names the others. */
function standing(
  grid: ClassGrid,
  begun: ReadonlySet<string | undefined>,
  isOverdue: boolean,
): Block[] {
  const done = grid.pupils.filter((pupil) => scoreOf(pupil).tried === grid.words.length);
  const others = grid.pupils.filter((pupil) => !done.includes(pupil));
  const waiting = [
    ['started', others.filter(({ id }) => begun.has(id))],
    [isOverdue ? 'missing' : 'not-started', others.filter(({ id }) => !begun.has(id))],
  ] as const;
  const figures = [['done', done] as const, ...waiting].map(([status, { length }]) => ({
    label: msg(`book.status.${status}`),
    value: `${length}`,
  }));
  const named = waiting.flatMap(([status, some]): Block[] => {
    const values = { group: msg(`book.status.${status}`), names: some.map(({ name }) => name) };
    return some.length > 0 ? [{ kind: 'text', text: msg('register.group', values) }] : [];
  });
  return [{ kind: 'figures', figures }, ...named];
}

export const workPage: ClassRoute<At<'class-work'>> = async (opened, address) => {
  const { session, schoolClass, change, status } = opened;
  const { id } = schoolClass;
  const work = [...schoolClass.work, ...schoolClass.withdrawn].find(
    (one) => one.id === address.work,
  );
  if (!work) return goBack;
  const { journal } = session.player;
  const { results } = await sheetOf(journal, id, work.id);
  const grid = gridOfWork(schoolClass, work, results);
  const slips = await commonSlips(session.host.content, grid);
  const codes = work.isPast ? work.id : gridIdOf(questionsOfAssignment(assignmentOf(work)));
  const hasCodes = (await handInsOf(journal, codes)).length > 0;
  const today = session.today();
  const begun = new Set(results.map(({ pupil }) => pupil));
  const amend = (to: { due: string } | { isWithdrawn: boolean }): Promise<Outcome> =>
    change({ kind: 'work', work: work.id, ...to }).then(() => reopen);
  const hardest = hardestListAction(session, grid, work.list);
  const isOpen = !work.isPast && !work.isWithdrawn;

  return sortablePage(grid, address, (order, sort) =>
    page({
      id: 'class-work',
      title: verbatim(work.list.name),
      blocks: [
        { kind: 'text', text: detailOfWork(work, today, dayNames(session)) },
        ...(work.isWithdrawn
          ? [{ kind: 'text', text: msg('work.is-withdrawn'), style: 'warning' } as const]
          : []),
        ...standing(grid, begun, work.due !== undefined && work.due < today),
        ...resultBlocks(grid, session.can.present, order, slips),
      ],
      choices: [
        ...(work.isWithdrawn ? [] : testActions(opened, work, grid)),
        work.isWithdrawn &&
          action('put-back', () => amend({ isWithdrawn: false }), {
            kind: 'restore',
            role: 'primary',
          }),
        isOpen &&
          action('show-link', open({ page: 'work-link', id, work: work.id }), {
            icon: '🔗',
            role: status() === 'no-server' ? undefined : 'minor',
          }),
        isOpen &&
          session.can.present &&
          work.game === TEST_GAME &&
          status() !== 'no-server' &&
          action('record', open({ page: 'record', id, assignment: work.id }), {
            ...{ icon: '🎤', role: 'minor' },
            label: msg(work.voice ? 'work.record-again' : 'work.record'),
          }),
        hardest && { ...hardest, role: 'minor' },
        hasCodes &&
          action('class-match', open({ page: 'class-match', id, grid: codes }), {
            icon: '👥',
            role: 'minor',
          }),
        grid.pupils.length > 0 && sort,
        isOpen &&
          dateRow('work-due', lastDayOf(work), (due) =>
            due < work.date ? refuse('classes', 'due-early') : amend({ due }),
          ),
        !work.isWithdrawn &&
          action('withdraw', () => amend({ isWithdrawn: true }), {
            kind: 'delete',
            icon: '🧹',
            role: 'minor',
          }),
        isOpen && withdrawRest(opened, work),
        back(),
      ],
      isPrintable: true,
    }),
  );
};
