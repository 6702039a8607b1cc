// Who is in a class, and who has left it.
import { msg, verbatim } from '../../../base/message.ts';
import type { At } from '../../../shell/address.ts';
import { action, back, page, type Action, type Outcome } from '../../../shell/controller.ts';
import { open, reopen } from '../../../shell/navigation.ts';
import type { Pupil } from '../../class/class.ts';
import { loadClass } from '../../class/kept.ts';
import { finishErasing } from '../erasing.ts';
import { syncNow, type ClassRoute, type OpenClass } from './class-page.ts';
import { confirm } from './questions.ts';

function eraseAction(
  { session, schoolClass, change }: OpenClass,
  { id, label: name }: Pupil,
): Action {
  const label = msg('pupils.erase', { name });
  async function erase(): Promise<Outcome> {
    await change({ kind: 'erase', pupil: id });
    const { journal } = session.player;
    await finishErasing(journal, (await loadClass(journal, schoolClass.id)) ?? schoolClass);
    const isDone = ['ok', 'no-server', 'expired'].includes(await syncNow(session, schoolClass.id));
    session.notify(
      isDone ? msg('pupils.erased') : msg('pupils.erased-here', { done: msg('book.post.ok') }),
    );
    return reopen;
  }
  const run = (): Outcome => confirm(label, msg('pupils.erase.warning', { name }), erase);
  return { id: `erase:${id}`, kind: 'delete', role: 'minor', label, run };
}

export const pupilsPage: ClassRoute<At<'class-pupils'>> = (opened) => {
  const { schoolClass, change } = opened;
  const { id, pupils, removed } = schoolClass;
  return page({
    id: 'class-pupils',
    title: msg('choice.class-pupils'),
    choices: [
      action('add-pupils', open({ page: 'add-pupils', id }), { kind: 'add-player', role: 'minor' }),
      action('class-groups', open({ page: 'class-groups', id }), {
        kind: 'players',
        role: 'minor',
      }),
      ...pupils.map(({ id: pupil, name, picture, group }): Action => ({
        ...{ id: `pupil:${pupil}`, kind: 'pupil', icon: picture, label: verbatim(name) },
        detail: group === undefined ? undefined : verbatim(group),
        run: () => open({ page: 'class-pupil', id, pupil }),
      })),
      ...removed.flatMap((one): Action[] => [
        {
          ...{ id: `restore:${one.id}`, kind: 'restore', role: 'minor' },
          label: msg('row.restore', { name: one.label }),
          run: () => change({ kind: 'pupil', pupil: one.id, isRemoved: false }).then(() => reopen),
        },
        eraseAction(opened, one),
      ]),
      back(),
    ],
  });
};
