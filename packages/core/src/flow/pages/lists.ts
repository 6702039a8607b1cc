import { msg, verbatim } from '../../base/message.ts';
import { isRefusal, refuse } from '../../base/refusal.ts';
import { MAX_LIST_BYTES, type WordList } from '../../base/words/list.ts';
import { LIST_GAME, loadGame } from '../../catalogue.ts';
import { deleteList, keepList, keptLists, listKey } from '../../storage/lists.ts';
import { allSources, listIdOf } from '../../storage/sources.ts';
import { link } from '../actions.ts';
import { action, back, page, type Action, type Controller, type Outcome } from '../controller.ts';
import { findList, listOptions } from '../find-list.ts';
import { previewList, wordTable } from '../list-preview.ts';
import { readName } from '../name-and-age.ts';
import { backTo, goBack, open, replaceWith, type Navigation } from '../navigation.ts';
import { findDraft, startDraft } from '../open-list.ts';
import { gameAddress } from '../preferences.ts';
import type { Address } from '../screen.ts';
import type { Session } from '../session.ts';
import { playNew } from '../start-game.ts';
import { continueLesson, startLesson } from '../start-lesson.ts';

function askForList(session: Session, toPreview: Navigation): Controller {
  return page({
    id: 'add-list',
    title: msg('choice.add-list'),
    blocks: [{ kind: 'text', text: msg('class.formats') }],
    field: { kind: 'file', label: msg('class.field'), maxBytes: MAX_LIST_BYTES, paste: true },
    choices: [back()],
    give: async (source) => (await startDraft(session, source)) ?? toPreview,
  });
}

export const addList = (session: Session): Controller =>
  askForList(session, replaceWith({ page: 'list-preview' }));

export async function lists(session: Session): Promise<Controller> {
  const kept = await keptLists(session.player);
  const lessons = await allSources(session.player, 'lessons');
  if (kept.length + lessons.length === 0)
    return askForList(session, open({ page: 'list-preview' }));
  return page({
    id: 'lists',
    title: msg('choice.lists'),
    choices: [
      ...kept.map((list) => ({
        id: `list:${list.name}`,
        label: verbatim(list.name),
        detail: msg('class.size', { words: list.words.length }),
        run: () => open({ page: 'list', id: listKey(list) }),
      })),
      ...lessons.map(({ list }) => ({
        id: `practise:${listIdOf(list)}`,
        label: verbatim(list.name),
        icon: '🎯',
        detail: msg('class.lesson', { words: list.words.length }),
        run: () => continueLesson(session, listIdOf(list)),
      })),
      link('add-list', { icon: '📝' }),
      back(),
    ],
  });
}

async function listActions(session: Session, list: WordList, address: Address): Promise<Action[]> {
  const game = await loadGame(LIST_GAME);
  const next = listOptions(session, game, address);
  const linkAddress = { ...address, ...gameAddress('class-link', game, next) };
  return [
    action('play', () => playNew(session, game, next, list), { icon: '🎲', role: 'primary' }),
    action('practise', () => startLesson(session, { list, options: next.options }), { icon: '🎯' }),
    action('class-link', open(linkAddress), { icon: '🔗' }),
  ];
}

export async function keptList(session: Session, address: Address): Promise<Outcome> {
  const list = await findList(session, address);
  if (!list) return goBack;
  return page({
    id: 'list',
    title: verbatim(list.name),
    blocks: wordTable(list, 50),
    choices: [
      ...(await listActions(session, list, address)),
      action('delete-list', open({ ...address, page: 'delete-list' }), {
        icon: '🧹',
        role: 'danger',
      }),
      back(),
    ],
  });
}

export async function confirmDelete(session: Session, address: Address): Promise<Outcome> {
  const list = await findList(session, address);
  if (!list) return goBack;
  const remove = (): Promise<Outcome> => deleteList(session.player, list).then(() => goBack);
  return page({
    id: 'confirm',
    title: msg('choice.delete-list'),
    blocks: [{ kind: 'text', text: msg('class.delete', { name: list.name }), style: 'warning' }],
    choices: [back(), action('delete', remove, { role: 'danger' })],
  });
}

export async function preview(session: Session, address: Address): Promise<Outcome> {
  const list = (await findDraft(session))?.list;
  if (!list) return goBack;
  return page({
    id: 'list-preview',
    title: verbatim(list.name),
    blocks: previewList(list),
    choices: [
      ...(await listActions(session, list, address)),
      action('keep-list', open({ ...address, page: 'list-name' }), { icon: '📌' }),
      list.encoding !== undefined &&
        link('list-encoding', { icon: '🔤', value: verbatim(list.encoding) }),
      back(),
    ],
  });
}

/** Each encoding is shown by a word of the file, so that nobody needs to know its name. */
export async function askEncoding(session: Session): Promise<Outcome> {
  const draft = await findDraft(session);
  if (!draft?.list.encodings) return goBack;
  const choices = draft.list.encodings.map(({ name, label }): Action => ({
    id: `encoding:${name}`,
    label: verbatim(label),
    detail: verbatim(name),
    role: name === draft.list.encoding ? 'current' : undefined,
    run: async () => (await startDraft(session, { ...draft.source, encoding: name })) ?? goBack,
  }));
  return page({ id: 'list-encoding', title: msg('class.encoding'), choices: [...choices, back()] });
}

export async function askName(session: Session, address: Address): Promise<Outcome> {
  const { player } = session;
  const draft = await findDraft(session);
  if (!draft) return goBack;
  return page({
    id: 'list-name',
    title: msg('choice.keep-list'),
    field: { kind: 'text', label: msg('class.name'), initial: draft.list.name },
    choices: [back()],
    async answer(typed) {
      const name = readName(typed);
      if (isRefusal(name)) return name;
      if (!name) return refuse('name', 'empty');
      const kept = await player.journal.audit(() => keepList(player, { ...draft.list, name }));
      const { list } = kept.result;
      session.notify(msg(kept.allSaved ? 'class.kept' : 'class.not-saved', { name: list.name }));
      return backTo({ ...address, page: 'list', id: listKey(list) });
    },
  });
}
