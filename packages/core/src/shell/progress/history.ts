import { msg, verbatim, type Message } from '../../base/message.ts';
import { catalogue } from '../../engine/catalogue.ts';
import { loadLatest } from '../../storage/records.ts';
import { everyGame, type Summary } from '../../storage/summaries.ts';
import type { At } from '../address.ts';
import { action, back, page, type Action, type Controller } from '../controller.ts';
import { open, replaceWith, type Navigation } from '../navigation.ts';
import { enterGame } from '../play/enter-game.ts';
import { shownOptions } from '../play/preferences.ts';
import type { Session } from '../session.ts';

/** With the two page-turners and the way back, every row has a digit. */
const PAGE = 6;

function resultOf({ won, winners }: Summary): 'unfinished' | 'won' | 'lost' {
  if (won === undefined) return 'unfinished';
  return won || winners?.length ? 'won' : 'lost';
}

function describe(game: Summary): Message {
  const date = game.daily?.date ?? game.day;
  const players = game.winners?.map((seat) => String(seat + 1)) ?? [];
  return players.length > 0
    ? msg('history.winners', { date, players, count: players.length })
    : msg(`history.${game.isCutOff ? 'cut-off' : resultOf(game)}`, { date });
}

/** What the game says of itself, and the list that it was dealt from. Only the rows on show are replayed. */
async function captionOf(session: Session, { id }: Summary): Promise<Message[]> {
  const found = await loadLatest(session.player, id);
  if (!found) return [];
  const { game, rules, state, record } = found;
  session.need(game.id, ...(game.areas ?? []));
  const own = game.caption?.(rules.view(state), shownOptions(session, game, record)) ?? [];
  return record.list ? [verbatim(record.list), ...own] : own;
}

async function row(session: Session, summary: Summary): Promise<Action> {
  const { id, game, daily } = summary;
  const result = resultOf(summary);
  const caption = await captionOf(session, summary);
  const title = msg(`games.${game}.title`);
  return {
    id: `${result}:${id}`,
    game,
    icon: catalogue[game]?.icon,
    label: daily ? msg(daily.retry ? 'history.retry' : 'history.daily', { game: title }) : title,
    detail:
      caption.length > 0
        ? msg('history.captioned', { caption, result: describe(summary) })
        : describe(summary),
    run: () =>
      result === 'unfinished'
        ? enterGame({ page: 'play', game, id })
        : open({ page: 'replay', game, id }),
  };
}

/** Every game, the latest first: unfinished ones to continue, and finished ones to watch. */
export async function history(session: Session, address: At<'history'>): Promise<Controller> {
  const games = (await everyGame(session.player)).sort((a, b) => b.played - a.played);
  const wanted = Math.floor(Number(address.from));
  const from = wanted > 0 && wanted < games.length ? wanted : 0;
  const turnTo = (start: number): Navigation => replaceWith({ page: 'history', from: `${start}` });
  const rows = await Promise.all(games.slice(from, from + PAGE).map((game) => row(session, game)));
  const text = msg(games.length > 0 ? 'history.intro' : 'history.empty');
  return page({
    id: 'history',
    followsStore: true,
    title: msg('choice.history'),
    blocks: [{ kind: 'text', text, style: 'note' }],
    choices: [
      ...rows,
      from + PAGE < games.length && action('older', turnTo(from + PAGE), { role: 'minor' }),
      from > 0 && action('newer', turnTo(from - PAGE), { role: 'minor' }),
      back(),
    ],
  });
}
