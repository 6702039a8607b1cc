import { msg } from '../base/message.ts';
import { isRefusal, type Refusal } from '../base/refusal.ts';
import type { ListReading, ListSource } from '../base/words/list.ts';
import type { Game } from '../engine/game.ts';
import { keepDraft, loadDraft } from '../storage/draft.ts';
import type { Handler } from './controller.ts';
import { open } from './navigation.ts';
import { gameAddress, type Overrides } from './preferences.ts';
import { withProgress } from './progress-bar.ts';
import type { Session } from './session.ts';
import { playNew } from './start-game.ts';

async function read(session: Session, source: ListSource): Promise<ListReading | Refusal> {
  const { content } = session.host;
  const lang = session.lang();
  session.need('lists', 'pages');
  const reading = session.visit.unattended
    ? await content.readList(source, lang)
    : await withProgress(session, msg('class.reading'), (onProgress) =>
        content.readList(source, lang, onProgress),
      );
  if (isRefusal(reading)) return reading;
  const t = await content.translator(lang, ['pages']);
  return { ...reading, name: reading.name.slice(0, 200) || t('class.untitled') };
}

/** Reads a list, and makes it the one that the preview shows. */
export async function startDraft(
  session: Session,
  source: ListSource,
): Promise<Refusal | undefined> {
  const list = await read(session, source);
  if (isRefusal(list)) return list;
  session.draft = { source, list };
  if (session.can.reload) await keepDraft(session.player, source);
  return undefined;
}

export async function findDraft(session: Session): Promise<Session['draft']> {
  if (session.draft) return session.draft;
  const source = await loadDraft(session.player);
  const list = source && (await read(session, source));
  if (source && list && !isRefusal(list)) session.draft = { source, list };
  return session.draft;
}

/** A file named on the command line is played at once, unless there is something to look at first. */
export async function checkList(
  session: Session,
  source: ListSource,
  game: Game,
  next: Overrides,
): Promise<Handler | Refusal> {
  const list = await read(session, source);
  if (isRefusal(list)) return list;
  const { words, skipped, doubts } = list;
  const isClean = skipped.length + doubts.length === 0;
  if (!isClean && !session.visit.unattended) {
    session.draft = { source, list };
    return () => open(gameAddress('list-preview', game, next));
  }
  const summary = msg('preview.summary', { words: words.length, skipped: skipped.length });
  if (!isClean) session.notify(summary, ...doubts);
  return () => playNew(session, game, next, list);
}
