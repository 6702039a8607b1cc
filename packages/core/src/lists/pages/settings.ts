// What belongs to a kept list rather than to its words: its name, its section and its copies.
import { msg, verbatim, type Message } from '../../base/message.ts';
import { isRefusal, refuse } from '../../base/refusal.ts';
import type { Entry } from '../../base/words/list.ts';
import type { Address, ForList, PageWith, Trail } from '../../shell/address.ts';
import {
  action,
  back,
  page,
  type Action,
  type ChoiceId,
  type Handler,
  type Outcome,
} from '../../shell/controller.ts';
import { linkRow, named, textRow } from '../../shell/form.ts';
import { addressOf, goBack, open } from '../../shell/navigation.ts';
import { readName } from '../../shell/players/name-and-age.ts';
import type { Route, Session } from '../../shell/session.ts';
import { saveList } from '../draft.ts';
import { languageValue } from '../preview-blocks.ts';
import { addList } from '../storage/adding.ts';
import { allKept, deleteList, findKept, idOf, keyIn, type Kept } from '../storage/kept.ts';

const MOST_NAMED = 14;

/** For a page about the kept list that its address names. */
export const ofKept =
  <Place extends ForList>(
    route: Handler<[session: Session, kept: Kept, address: Place]>,
  ): Route<Place> =>
  async (session, address) => {
    const kept = await findKept(session.player, address.id);
    return kept ? route(session, kept, address) : goBack;
  };

/** A choice that opens the page of the same name, for the same list. */
export const setting = (
  name: PageWith<{ id: string }> & ChoiceId,
  { id }: ForList,
  icon: string,
  value?: Message,
): Action => action(name, open(addressOf(name, { id })), { icon, value, role: 'minor' });

export function sectionAndLanguage(session: Session, { list }: Kept, address: ForList): Action[] {
  const { sections, section } = list;
  const part = section === undefined ? msg('list.all-sections') : verbatim(section);
  return [
    ...(sections ? [linkRow(setting('list-section', address, '📅', part))] : []),
    linkRow(setting('list-lang', address, '🌍', languageValue(list, session.lang()))),
  ];
}

const isAbout = (address: Address, { key }: Kept): address is Address & { id: string } =>
  'id' in address && address.id !== undefined && keyIn(address.id) === key;

/** The pages that led to a list, without the list's own. */
const leaving = (trail: Trail, kept: Kept): Trail =>
  trail
    .flatMap((address): Address | [] => {
      if (!isAbout(address, kept)) return address;
      return address.page === 'add-list' ? { page: 'lists' } : [];
    })
    .filter(({ page: name }, at, all) => name !== all[at - 1]?.page);

export function copyAndDelete(session: Session, kept: Kept, address: ForList): Action[] {
  async function copy(): Promise<Outcome> {
    const { player } = session;
    const { list, isLangChosen } = kept;
    const { result, allSaved } = await player.journal.audit(() =>
      addList(player, { list, isLangChosen }),
    );
    session.notify(msg(allSaved ? 'list.copied' : 'class.not-saved', { name: result.list.name }));
    return { navigate: (trail) => [...leaving(trail, kept), { page: 'list', id: idOf(result) }] };
  }
  return [
    action('copy-list', copy, { icon: '📄', role: 'minor' }),
    { ...setting('delete-list', address, '🧹'), role: 'danger' },
  ];
}

export const askSection: Route<ForList> = ofKept((session, kept) => {
  const { sections = [], section: current, words, credit } = kept.list;
  const choice = (section: string | undefined, its: readonly Entry[]): Action => ({
    id: section === undefined ? 'all-sections' : `section:${section}`,
    label: section === undefined ? msg('list.all-sections') : verbatim(section),
    // Whoever picks a week of a scheme has not seen its words before.
    detail:
      credit && section !== undefined
        ? verbatim(
            its
              .slice(0, MOST_NAMED)
              .map(({ word }) => word)
              .join(', '),
          )
        : msg('class.size', { words: its.length }),
    role: section === current && section !== undefined ? 'current' : undefined,
    async run() {
      await saveList(session, kept, ({ list }) => ({ list: { ...list, section } }));
      const id = idOf({ ...kept, list: { ...kept.list, section } });
      const moved = (address: Address): Address =>
        isAbout(address, kept) ? Object.assign({}, address, { id }) : address;
      return { navigate: (trail) => trail.slice(0, -1).map(moved) };
    },
  });
  return page({
    id: 'list-section',
    title: msg('list.which-section'),
    isQuestion: true,
    choices: [
      ...sections.map((section) => choice(section.name, section.words)),
      choice(undefined, words),
      back(),
    ],
  });
});

export const nameRow = (session: Session, kept: Kept): Action =>
  textRow(named('list-title', { icon: '📛' }), { value: kept.list.name }, async (typed) => {
    const name = readName(typed);
    if (isRefusal(name)) return name;
    if (!name) return refuse('name', 'empty');
    const others = (await allKept(session.player)).filter(({ key }) => key !== kept.key);
    if (others.some(({ list }) => list.name === name))
      return refuse('list', 'name-taken', { name });
    await saveList(session, kept, ({ list }) => ({ list: { ...list, name } }));
    return undefined;
  });

export const confirmDelete: Route<ForList> = ofKept((session, kept) => {
  async function remove(): Promise<Outcome> {
    await deleteList(session.player, kept.key);
    return { navigate: (trail) => leaving(trail, kept) };
  }
  const warning = msg('class.delete', { name: kept.list.name });
  return page({
    id: 'confirm',
    title: msg('choice.delete-list'),
    blocks: [{ kind: 'text', text: warning, style: 'warning' }],
    choices: [back(), action('delete', remove, { role: 'danger' })],
  });
});
