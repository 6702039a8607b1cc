// Who is in a class, and in which group.
import { msg, verbatim } from '../../../base/message.ts';
import type { At } from '../../../shell/address.ts';
import { action, back, page, type Action, type Outcome } from '../../../shell/controller.ts';
import { selectRow } from '../../../shell/form.ts';
import { open, reopen, replaceWith } from '../../../shell/navigation.ts';
import type { Pupil } from '../../class/class.ts';
import { loadClass } from '../../class/kept.ts';
import { groupNamed } from '../../class/pupils.ts';
import { finishErasing } from '../erasing.ts';
import { syncNow, type ClassRoute, type OpenClass } from './class-page.ts';
import { askForName, confirm } from './questions.ts';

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

export function groupRow(
  { change }: OpenClass,
  row: Pick<Action, 'id' | 'label'>,
  { id: pupil, group: value = '' }: Pupil,
  groups: readonly string[],
): Action {
  const named = groups.map((group) => ({ value: group, label: verbatim(group) }));
  const options = [...named, { value: '', label: msg('groups.none') }];
  return selectRow(row, { value, options }, (group) => change({ kind: 'pupil', pupil, group }));
}

/** A group is its pupils, so a new one is only in the address until somebody is put in it. */
export const groupsPage: ClassRoute<At<'class-groups'>> = (opened, address) => {
  const { pupils, groups: known } = opened.schoolClass;
  const groups = [...new Set([...known, ...(address.group?.split('\n') ?? [])])];
  const add = (): Outcome =>
    askForName(msg('choice.new-group'), '', (name) => {
      const all = new Set([...groups, groupNamed(groups, name) ?? name]);
      return replaceWith({ ...address, group: [...all].join('\n') });
    });
  const rename = (from: string): Action => {
    const label = msg('groups.rename', { name: from });
    const run = (): Outcome =>
      askForName(label, from, async (name) => {
        const to =
          groupNamed(
            known.filter((one) => one !== from),
            name,
          ) ?? name;
        await opened.change({ kind: 'group', from, to });
        const empty = groups.filter((one) => !known.includes(one));
        return replaceWith({ ...address, group: empty.join('\n') || undefined });
      });
    return { id: `rename:${from}`, kind: 'rename', label, role: 'minor', run };
  };
  return page({
    id: 'class-groups',
    title: msg('choice.class-groups'),
    blocks: [{ kind: 'text', text: msg('groups.intro'), style: 'note' }],
    choices: [
      action('new-group', add, {
        kind: 'add-player',
        role: groups.length > 0 ? 'minor' : 'primary',
      }),
      ...known.map(rename),
      ...(groups.length > 0 ? pupils : []).map((pupil) =>
        groupRow(opened, { id: `group:${pupil.id}`, label: verbatim(pupil.label) }, pupil, groups),
      ),
      back(),
    ],
  });
};
