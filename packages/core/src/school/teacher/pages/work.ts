// One assignment: who has done it, its grid, and what can be done about it.
import { msg, verbatim } from '../../../base/message.ts';
import { isRefusal, refuse } from '../../../base/refusal.ts';
import { TEST_GAME } from '../../../engine/catalogue.ts';
import type { At } from '../../../shell/address.ts';
import { action, back, page, type Action, type Outcome } from '../../../shell/controller.ts';
import { goBack, open, reopen, replaceWith } from '../../../shell/navigation.ts';
import { addressAction, findPublicSite } from '../../../shell/public-site.ts';
import type { Block } from '../../../shell/screen.ts';
import { gridIdOf, handInsOf } from '../../../storage/hand-ins.ts';
import { linkOf, questionsOfAssignment } from '../../assign.ts';
import { gridOfWork } from '../../book/grid.ts';
import { sheetOf } from '../../book/results.ts';
import { lastDayOf, type SetWork } from '../../class/class.ts';
import { assignmentOf } from '../../class/post.ts';
import { retest } from '../../class/set-work.ts';
import { hardestListAction } from '../../pages/hardest-list.ts';
import { sortablePage } from '../../pages/sorting.ts';
import { scoreOf, type ClassGrid } from '../../progress/grid.ts';
import { commonSlips } from '../../progress/slips.ts';
import { resultBlocks } from '../../report.ts';
import type { ClassRoute, OpenClass } from './class-page.ts';
import { dateRow } from './set-form.ts';
import { dayNames, detailOfWork } from './wording.ts';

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

/** After a test, for those who missed a word. After practice, its test. */
function testActions(
  { session, schoolClass, change }: OpenClass,
  work: SetWork,
  grid: ClassGrid,
): Action[] {
  if (work.game !== TEST_GAME) return [];
  const again = (pupils?: readonly string[]) => async (): Promise<Outcome> => {
    const setting = retest(session.host, schoolClass, work, pupils);
    await change(setting);
    session.notify(msg('set.done', { name: work.list.name }));
    return replaceWith({ page: 'class-work', id: schoolClass.id, work: setting.work.id });
  };
  const all = work.isPast ? grid.pupils.map(({ id }) => id) : undefined;
  if (work.kind === 'practice') return [action('set-test', again(all), { kind: 'take-test' })];
  const missed = grid.pupils.filter(({ tries }) => tries.some((tried) => tried?.right === false));
  const some = action('retest', again(missed.map(({ id }) => id)), {
    ...{ kind: 'retry', role: 'primary' },
    detail: msg('work.retest-for', { count: missed.length }),
  });
  return [
    ...(missed.length > 0 ? [some] : []),
    action('retest-all', again(all), { kind: 'retry', role: 'minor' }),
  ];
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
        hardestListAction(session, grid, work.list),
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
        back(),
      ],
      isPrintable: true,
    }),
  );
};

/** For a class with no server, or a pupil with no card. */
export const workLink: ClassRoute<At<'work-link'>> = async ({ session, schoolClass }, address) => {
  const work = schoolClass.work.find(({ id }) => id === address.work);
  if (!work) return goBack;
  const site = await findPublicSite(session.host, session.player);
  const made = linkOf(assignmentOf(work), site?.url ?? session.host.siteUrl);
  if (isRefusal(made)) return made;
  return page({
    id: 'work-link',
    title: verbatim(work.list.name),
    blocks: [
      { kind: 'text', text: detailOfWork(work, session.today(), dayNames(session)) },
      ...made.warnings.map((text): Block => ({ kind: 'text', text, style: 'warning' })),
      { kind: 'code', code: made.code, link: made.link },
      { kind: 'text', text: msg('work.link'), style: 'note' },
    ],
    choices: [addressAction(session, site), back()],
  });
};
