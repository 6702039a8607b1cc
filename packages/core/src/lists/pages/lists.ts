import { msg, verbatim } from '../../base/message.ts';
import { isRefusal } from '../../base/refusal.ts';
import { MAX_LIST_BYTES, sectionOf, type ListSource } from '../../base/words/list.ts';
import type { Address, At } from '../../shell/address.ts';
import {
  action,
  back,
  page,
  type Action,
  type Controller,
  type Outcome,
} from '../../shell/controller.ts';
import { link } from '../../shell/controller.ts';
import { folded } from '../../shell/form.ts';
import { additions } from '../../shell/hooks.ts';
import { open } from '../../shell/navigation.ts';
import type { Route, Session } from '../../shell/session.ts';
import { adoptLoneDraft, takeList } from '../open-list.ts';
import { withNotes, wordTable } from '../preview-blocks.ts';
import { loadDraft } from '../storage/drafts.ts';
import { allKept, idOf, keyIn } from '../storage/kept.ts';
import { listActions } from './actions.ts';
import { copyAndDelete, nameRow, ofKept, sectionAndLanguage } from './settings.ts';

/** Whoever comes back from the preview finds what they pasted, and may go on to correct it. */
export async function addList(
  session: Session,
  address: { readonly id?: string },
  more: readonly Action[] = [],
): Promise<Controller> {
  const source =
    address.id === undefined ? undefined : await loadDraft(session.player, keyIn(address.id));
  const initial = typeof source?.data === 'string' && !source.kept ? source.data : undefined;
  async function give(given: ListSource): Promise<Outcome> {
    const pages = await takeList(session, given, address.id);
    if (isRefusal(pages)) return pages;
    const here: Address = { page: 'add-list', id: pages[0].id };
    return { navigate: (trail) => [...trail.slice(0, -1), here, ...pages] };
  }
  return page({
    id: 'add-list',
    title: msg('choice.add-list'),
    blocks: [{ kind: 'text', text: msg('class.formats') }],
    field: {
      kind: 'file',
      label: msg('class.field'),
      maxBytes: MAX_LIST_BYTES,
      paste: true,
      initial,
    },
    choices: [back(), ...more],
    give,
  });
}

export async function lists(session: Session): Promise<Controller> {
  await adoptLoneDraft(session);
  const kept = await allKept(session.player);
  const added = (await Promise.all(additions('lists').map((add) => add(session)))).flat();
  const minor = added.filter(({ role }) => role === 'minor');
  const others = added.filter(({ role }) => role !== 'minor');
  const schemes = link('schemes', { icon: '📚' });
  if (kept.length + others.length === 0)
    return addList(session, {}, [{ ...schemes, isAnswer: true }, ...minor]);
  return page({
    id: 'lists',
    title: msg('choice.lists'),
    choices: [
      ...kept.map(({ key, list }) => ({
        id: `list:${list.name}`,
        kind: 'list',
        label: verbatim(list.name),
        detail: list.sections
          ? msg('list.size', { sections: list.sections.length, words: list.words.length })
          : msg('class.size', { words: list.words.length }),
        run: () => open({ page: 'list', id: idOf({ key, list }) }),
      })),
      ...others,
      link('add-list', { icon: '📝' }),
      schemes,
      ...minor,
      back(),
    ],
  });
}

export const keptList: Route<At<'list'>> = ofKept((session, kept, address) => {
  const list = sectionOf(kept.list);
  const { editTables, showManyChoices } = session.can;
  const editor: Address = { ...address, page: editTables ? 'list-preview' : 'mend-list' };
  return page({
    id: 'list',
    title: verbatim(list.name),
    blocks: withNotes(kept.list, wordTable(list, 50)),
    choices: [
      ...listActions(session, list, address),
      ...sectionAndLanguage(session, kept, address),
      action('mend-list', open(editor), { icon: '🔧', role: 'minor' }),
      ...(showManyChoices
        ? folded(
            session,
            'list',
            [nameRow(session, kept), ...copyAndDelete(session, kept, address)],
            { label: msg('form.more'), detail: msg('form.list') },
          )
        : []),
      back(),
    ],
  });
});
