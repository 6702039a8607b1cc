import { msg } from '../../base/message.ts';
import { MAX_LIST_NAME, type WordList } from '../../base/words/list.ts';
import { keepList } from '../../lists/storage/adding.ts';
import { idOf, wholeLists } from '../../lists/storage/kept.ts';
import { action, type Action, type Outcome } from '../../shell/controller.ts';
import { open } from '../../shell/navigation.ts';
import type { Session } from '../../shell/session.ts';
import type { ClassGrid } from '../progress/grid.ts';
import { HARDEST } from '../report.ts';

/**
 * Keeps a grid's hardest words as a list, and opens it. A hand-in has no sentences, so they come
 * from the list that was `set`, or else from the kept list that the grid is named after.
 */
export function hardestListAction(
  session: Session,
  grid: ClassGrid,
  set?: WordList,
): Action | undefined {
  const { player, host } = session;
  const hardest = grid.hardest.slice(0, HARDEST).map(({ word }) => word);
  async function keep(): Promise<Outcome> {
    const source = set ?? (await wholeLists(player)).find(({ name }) => grid.list.startsWith(name));
    const t = await host.content.translator(session.lang(), ['slips']);
    const { lang = source?.lang } = grid;
    const list = {
      name: t('slips.list-name', { list: grid.list }).slice(0, MAX_LIST_NAME),
      words: hardest.map((word) => source?.words.find((one) => one.word === word) ?? { word }),
      alphabet: source?.alphabet ?? (await host.content.alphabetFor(hardest, session.lang())),
      lang,
    };
    const { result, allSaved } = await player.journal.audit(() => keepList(player, list));
    const news = result.how === 'added' ? 'class.kept' : 'list.known';
    session.notify(msg(allSaved ? news : 'class.not-saved', { name: result.list.name }));
    return open({ page: 'list', id: idOf(result) });
  }
  session.need('slips');
  return hardest.length > 0 ? action('hardest-list', keep, { icon: '📝' }) : undefined;
}
