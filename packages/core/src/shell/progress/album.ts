import { msg } from '../../base/message.ts';
import { LIST_GAME } from '../../engine/catalogue.ts';
import { back, page, type Controller } from '../controller.ts';
import { savedWordLanguage } from '../language.ts';
import type { Block } from '../blocks.ts';
import type { Session } from '../session.ts';
import { album } from './stickers.ts';

export async function stickerAlbum(session: Session): Promise<Controller> {
  session.need(LIST_GAME);
  const lang = savedWordLanguage(session) ?? session.lang();
  const pages = await album(session.player, session.host.content, lang);
  const count = pages.reduce((sum, { stickers }) => sum + stickers.length, 0);
  // Flags are the hardest to win, so they come last.
  const isFlags = ({ category }: (typeof pages)[number]): number =>
    Number(category === 'countries');
  const sheets = pages
    .sort((a, b) => isFlags(a) - isFlags(b))
    .map(({ category, stickers, total }): Block => {
      const topic = msg(`${LIST_GAME}.option.category.${category}`);
      const title = msg('album.page', { topic, count: stickers.length, total });
      return { kind: 'stickers', title, stickers, missing: total - stickers.length };
    });
  return page({
    id: 'album',
    followsStore: true,
    title: msg('choice.album'),
    blocks: [{ kind: 'text', text: msg('album.intro', { count }) }, ...sheets],
    choices: [back()],
  });
}
