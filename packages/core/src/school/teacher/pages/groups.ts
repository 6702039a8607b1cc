// Which pupil is in which group.
import { msg, verbatim } from '../../../base/message.ts';
import type { At } from '../../../shell/address.ts';
import { action, back, page, type Action, type Outcome } from '../../../shell/controller.ts';
import { selectRow } from '../../../shell/form.ts';
import { replaceWith } from '../../../shell/navigation.ts';
import type { Pupil } from '../../class/class.ts';
import { groupNamed } from '../../class/pupils.ts';
import type { ClassRoute, OpenClass } from './class-page.ts';
import { askForName } from './questions.ts';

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
