import { LIST_GAME, loadGame } from '../../catalogue.ts';
import type { Order } from '../../engine/deal.ts';
import { lessonCode, withLink } from '../../engine/share.ts';
import { msg, verbatim } from '../../base/message.ts';
import { keepOptions, withDefaults } from '../../engine/options.ts';
import { deleteList, keepList, keptLists } from '../../storage/lists.ts';
import { readName } from '../name-and-age.ts';
import { isRefusal, refuse, type Refusal } from '../../base/refusal.ts';
import {
  MAX_LIST_BYTES,
  type ListReading,
  type ListSource,
  type WordList,
} from '../../base/words/list.ts';
import { previewList, wordTable } from '../list-preview.ts';
import { usualOrder } from '../preferences.ts';
import {
  back,
  door,
  page,
  type Door,
  type Go,
  type Session,
  type Stage,
  type WayIn,
} from '../stage.ts';
import { isClassSetting, lesson } from './lesson.ts';
import { optionRows } from './options.ts';
import { withProgress } from './progress.ts';

/** The link follows the settings below it, and they are the class's, not the teacher's own. */
function classLink(session: Session, order: Order, list: WordList, goBack: Go): Stage | Refusal {
  const { game } = order;
  const options = keepOptions(
    game.options,
    withDefaults(game.options, order.options),
    isClassSetting,
  );
  const code = lessonCode({ list, options });
  if (isRefusal(code)) return code;
  const settings = { game: { ...game, options: game.options.filter(isClassSetting) }, options };
  return page({
    id: 'class-link',
    title: msg('choice.class-link'),
    blocks: [
      { kind: 'text', text: msg('class.intro', { name: list.name }) },
      { kind: 'code', ...withLink(code, session.host.siteUrl) },
    ],
    choices: [
      ...optionRows(session, settings, (changed) => classLink(session, changed, list, goBack)),
      back(goBack),
    ],
  });
}

function listDoors(session: Session, order: Order, list: WordList, here: Go): Door[] {
  session.need(order.game.id);
  return [
    door('play', () => session.to.begin({ ...order, list }), { icon: '🎲', role: 'primary' }),
    door('practise', () => lesson(session, { list, options: order.options }), { icon: '🎯' }),
    door('class-link', () => classLink(session, order, list, here), { icon: '🔗' }),
  ];
}

function keptList(session: Session, order: Order, list: WordList, goBack: Go): Stage {
  const here = (): Stage => keptList(session, order, list, goBack);
  const remove = (): ReturnType<Go> => deleteList(session.player, list.name).then(goBack);
  const confirm = (): Stage =>
    page({
      id: 'confirm',
      title: msg('choice.delete-list'),
      blocks: [{ kind: 'text', text: msg('class.delete', { name: list.name }), style: 'warning' }],
      choices: [back(here), door('delete', remove, { role: 'danger' })],
    });
  return page({
    id: 'list',
    title: verbatim(list.name),
    blocks: wordTable(list, 50),
    choices: [
      ...listDoors(session, order, list, here),
      door('delete-list', confirm, { icon: '🧹', role: 'danger' }),
      back(goBack),
    ],
  });
}

function preview(session: Session, order: Order, reading: ListReading, goBack: Go): Stage {
  const here = (): Stage => preview(session, order, reading, goBack);
  const askName = (): Stage =>
    page({
      id: 'list-name',
      title: msg('choice.keep-list'),
      field: { kind: 'text', label: msg('class.name'), initial: reading.name },
      choices: [back(here)],
      async answer(typed) {
        const name = readName(typed);
        if (isRefusal(name)) return name;
        if (!name) return refuse('name', 'empty');
        const { list } = await keepList(session.player, { ...reading, name });
        session.notify(msg('class.kept', { name: list.name }));
        return keptList(session, order, list, goBack);
      },
    });
  return page({
    id: 'list-preview',
    title: verbatim(reading.name),
    blocks: previewList(reading),
    choices: [
      ...listDoors(session, order, reading, here),
      door('keep-list', askName, { icon: '📌' }),
      back(goBack),
    ],
  });
}

async function read(session: Session, source: ListSource): Promise<ListReading | Refusal> {
  const { content } = session.host;
  const lang = session.lang();
  session.need('lists');
  const reading = session.visit.unattended
    ? await content.readList(source, lang)
    : await withProgress(session, msg('class.reading'), (onProgress) =>
        content.readList(source, lang, onProgress),
      );
  if (isRefusal(reading)) return reading;
  const t = await content.translator(lang, ['pages']);
  return { ...reading, name: reading.name.slice(0, 200) || t('class.untitled') };
}

/** A file named on the command line is played at once, unless there is something to look at first. */
export async function byList(
  session: Session,
  order: Order,
  source: ListSource,
): Promise<WayIn | Refusal> {
  const list = await read(session, source);
  if (isRefusal(list)) return list;
  const { words, skipped, doubts } = list;
  const clean = skipped.length + doubts.length === 0;
  if (!clean && !session.visit.unattended)
    return { go: () => preview(session, order, list, () => session.to.menu()) };
  if (!clean)
    session.notify(
      msg('preview.summary', { words: words.length, skipped: skipped.length }),
      ...doubts,
    );
  return { go: () => session.to.begin({ ...order, list }) };
}

export async function lists(session: Session, goBack: Go): Promise<Stage> {
  const here = (): Promise<Stage> => lists(session, goBack);
  const game = await loadGame(LIST_GAME);
  // A list is played in the game's ordinary mode, whatever the player last chose.
  const order = {
    game,
    options: keepOptions(game.options, usualOrder(session, game).options, isClassSetting),
  };
  const add = (leave: Go): Stage =>
    page({
      id: 'add-list',
      title: msg('choice.add-list'),
      blocks: [{ kind: 'text', text: msg('class.formats') }],
      field: { kind: 'file', label: msg('class.field'), maxBytes: MAX_LIST_BYTES, paste: true },
      choices: [back(leave)],
      async give(source) {
        const reading = await read(session, source);
        return isRefusal(reading) ? reading : preview(session, order, reading, here);
      },
    });

  const kept = await keptLists(session.player);
  if (kept.length === 0) return add(goBack);
  return page({
    id: 'lists',
    title: msg('choice.lists'),
    choices: [
      ...kept.map((list) => ({
        id: `list:${list.name}`,
        label: verbatim(list.name),
        detail: msg('class.size', { words: list.words.length }),
        go: () => keptList(session, order, list, here),
      })),
      door('add-list', () => add(here), { icon: '📝' }),
      back(goBack),
    ],
  });
}
